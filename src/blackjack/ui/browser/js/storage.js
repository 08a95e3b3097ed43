// What the browser keeps for this page. It belongs to one host and port, so no other server's
// page can read it. A browser that is set to block cookies refuses this storage too.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * Gives whether the browser took it.
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(name, value);
    return true;
  } catch {
    return false;
  }
}
