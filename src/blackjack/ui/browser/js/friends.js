// At a table of friends: the buttons for a seat, and the pages that follow who sits where.

import { isSecondOfTwo } from "./dock.js";
import { alertOf, find, make, makeButton } from "./dom.js";
import { isGuest } from "./guest.js";
import { post, Refused } from "./server.js";

const LONG_SLEEP_MS = 20_000;

const row = find("#seat-buttons");
let drawnButtons = "";
let knownSeats = "";

/** @param {SeatButton[]} buttons */
export function drawSeatButtons(buttons = []) {
  const described = JSON.stringify(buttons);
  if (described === drawnButtons) return;
  drawnButtons = described;
  row.replaceChildren(...buttons.map(drawSeatButton));
}

/** @param {SeatButton} button */
function drawSeatButton({ label, action, name }) {
  if (action.startsWith("#")) {
    const link = make("a", "button", label);
    link.href = action;
    return link;
  }
  return makeButton(label, async (event) => {
    if (isSecondOfTwo(event)) return;
    try {
      await post(action, { name });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      alertOf(error.message);
    }
  });
}

/**
 * Whether the seats or the invitation are not as the last news had them.
 * @param {Update | JobNews} news
 */
export function haveSeatsChanged(news) {
  if (!("seating" in news)) return false;
  const before = knownSeats;
  knownSeats = JSON.stringify(news.seating);
  return before !== "" && before !== knownSeats;
}

/** A phone that has slept may not notice that its connection is gone, so its table starts anew. */
export function listenToWaking() {
  let hiddenAt = 0;
  document.addEventListener("visibilitychange", () => {
    const hasSlept = hiddenAt && Date.now() - hiddenAt > LONG_SLEEP_MS;
    hiddenAt = document.hidden ? Date.now() : 0;
    if (!(isGuest && hasSlept && location.hash === "#/table")) return;
    post("where").then(
      () => location.reload(),
      (error) => alertOf(error.message),
    );
  });
}
