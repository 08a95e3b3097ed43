// The keyboard. A key presses the button that shows it, so it can do nothing that a tap cannot.

import { findAll } from "./dom.js";

const CONTROLS = "a, button, select, summary, textarea, input:not(.amount)";

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const target = /** @type {HTMLElement} */ (event.target);
    const goesOn = event.key === "Enter" || event.key === " ";
    if (event.repeat && goesOn && target.closest("#dock")) {
      event.preventDefault(); // A held key must not sweep on through hands and results.
    } else if (goesOn) {
      if (!target.matches(CONTROLS)) press(event, visible(".default"));
    } else if (!target.matches("input, select, textarea")) {
      pressOrType(event);
    }
  });
}

/** @param {KeyboardEvent} event */
function pressOrType(event) {
  const field = visible("input.amount");
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const button = visible(`[data-key="${CSS.escape(key)}"]`);
  if (button) {
    press(event, button);
  } else if (field && /^[0-9.+-]$|^Backspace$/.test(key)) {
    field.focus(); // The key then lands in it.
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement | undefined} button
 */
function press(event, button) {
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
}

/** @param {string} selector */
function visible(selector) {
  return findAll(selector).find((element) => element.offsetParent);
}
