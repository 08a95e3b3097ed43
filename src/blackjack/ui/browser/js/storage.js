// What the browser keeps for this page. It belongs to one host and port, so no other server's
// page can read it. A browser that is set to block cookies refuses this storage too.

/** @typedef {"localStorage" | "sessionStorage"} Place The second is for one tab alone. */

/**
 * @param {string} name
 * @param {Place} place
 */
export function recall(name, place = "localStorage") {
  try {
    return window[place].getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * Gives whether the browser took it.
 * @param {string} name
 * @param {string} value
 * @param {Place} place
 */
export function keep(name, value, place = "localStorage") {
  try {
    window[place].setItem(name, value);
    return true;
  } catch {
    return false;
  }
}
