// The question and its buttons, under the felt.

import { find, findAll, giveKey, make, makeButton } from "./dom.js";
import { betEntry, numberEntry } from "./entry.js";

const DOUBLE_TAP_MS = 300;

const dock = find("#dock");
const question = find("#question");
const entryPlace = find("#entry");
const minorRow = find("#minor");
const mainRow = find("#main");
let lastPressed = "";

// Before Safari 18.2 a click does not say what made it, but the press that leads to it does.
let lastPointer = "";
dock.addEventListener("pointerdown", (event) => {
  lastPointer = event.pointerType;
});

/**
 * @param {Update} update
 * @param {(answer: string) => void} answer
 */
export function drawDock(update, answer) {
  const { prompt, buttons } = update;
  const entry = entryFor(prompt);
  question.textContent = prompt.words || (update.felt?.sums.join(" ") ?? "");
  entryPlace.replaceChildren(...(entry ? [entry.pad] : []));
  minorRow.replaceChildren();
  mainRow.replaceChildren(...(entry ? [entry.field] : []));
  dock.dataset.kind = prompt.kind;

  for (const button of buttons) {
    const drawn = makeButton(button.label, (event) => {
      if (isSecondOfTwo(event)) return;
      const byKeyboard = event.detail === 0 && document.activeElement === drawn;
      lastPressed = byKeyboard ? drawn.textContent : "";
      answer(button.answer ?? entry?.field.value ?? "");
    });
    if (button.note) drawn.replaceChildren(labelWithNote(button));
    giveKey(drawn, button.is_default && !button.key ? "Enter" : button.key);
    drawn.classList.toggle("primary", button.is_main);
    drawn.classList.toggle("default", button.is_default);
    (button.is_main ? mainRow : minorRow).append(drawn);
  }
  keepFocus();
}

/** @param {Button} button */
function labelWithNote({ label, note }) {
  return make("span", "", `${label} `, make("small", "", note));
}

/**
 * The second half of a double tap would land on the next question's button. A mouse counts its
 * clicks. After a finger, the buttons let taps through for a moment.
 * @param {MouseEvent} event
 */
export function isSecondOfTwo(event) {
  const byFinger = event.detail > 0 && lastPointer !== "mouse";
  if (!byFinger) return event.detail > 1;
  dock.classList.add("just-tapped");
  setTimeout(() => dock.classList.remove("just-tapped"), DOUBLE_TAP_MS);
  return false;
}

/** @param {Prompt} prompt */
function entryFor(prompt) {
  if (prompt.bet) return betEntry(prompt.bet);
  if (prompt.kind === "number") return numberEntry();
  return null;
}

/**
 * In place of a question, once the flow is over.
 * @param {string} words
 * @param {string} address
 */
export function drawWayOut(words, address) {
  const link = make("a", "button primary default", words);
  link.href = address;
  question.textContent = "";
  entryPlace.replaceChildren();
  minorRow.replaceChildren();
  mainRow.replaceChildren(link);
  keepFocus();
}

/** Who pressed a button by keyboard stays on it. Others are put where Tab finds the buttons. */
function keepFocus() {
  const focused = document.activeElement;
  if (focused && focused !== document.body && focused !== dock) return;
  const same = findAll("button", dock).find((button) => button.textContent === lastPressed);
  (same ?? dock).focus({ preventScroll: true });
}

/**
 * While an answer is on its way, or cards are.
 * @param {boolean} isLocked
 */
export function lockDock(isLocked) {
  for (const button of findAll(".buttons button", dock)) {
    button.toggleAttribute("disabled", isLocked);
  }
  if (!isLocked) keepFocus();
}

/** @param {string} words */
export function showWords(words) {
  question.textContent = words;
}

/**
 * The coach's remarks, the mark for a drill's answer, and replies such as a hint.
 * @param {Update} update
 * @param {string[]} messages
 */
export function drawRemarks({ mark, remarks, has_ending, prompt }, messages) {
  const place = find("#remarks");
  place.replaceChildren();
  if (has_ending) return;
  if (mark) {
    const which = prompt.kind === "pause" ? "" : "Last answer: "; // The next is already asked.
    const words = `${which}${mark.right ? "✓ Right" : "✗ Wrong"}, in ${mark.seconds.toFixed(1)} s`;
    place.append(make("p", mark.right ? "mark right" : "mark wrong", words));
  }
  place.append(...[...remarks, ...messages].map((text) => make("p", "", text)));
}
