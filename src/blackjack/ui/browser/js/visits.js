// What a page held when it was left, so that coming back loses no typing, fold or scroll place.

import { find, findAll } from "./dom.js";

/**
 * @typedef {object} Visit
 * @property {string} name
 * @property {URLSearchParams} fields
 * @property {Map<string, string | boolean>} typed By each control's name.
 * @property {Map<string, boolean>} folds Whether each is open, by its summary.
 * @property {number} scroll
 * @property {number} height
 * @property {boolean} isReturn
 */

// An instant form is left out, since the address holds all that it says.
const TYPED_CONTROLS =
  'form:not([data-instant]) :is(input:not([type="hidden"], [type="file"]), select, textarea, [data-typed])[name]';

const page = find("#page");
/** By entry of the browser's history. @type {Map<number, Visit>} */
const byEntry = new Map();
/** The latest of each page. @type {Map<string, Visit>} */
const byName = new Map();
/** @type {Visit | null} */
let current = null;
/** @type {Visit | null} */
let resumed = null;
let isDrawn = false;
let isSent = false;

history.scrollRestoration = "manual"; // The browser would try before the page has come.

export function leave() {
  noteState();
  current = null;
}

/**
 * @param {string} name
 * @param {URLSearchParams} fields
 */
export function arrive(name, fields) {
  noteState();
  const earlier = byEntry.get(history.state?.entry) ?? resumed;
  const alike = earlier ?? (current?.name === name ? current : null);
  current = {
    name,
    fields,
    typed: earlier?.typed ?? new Map(),
    folds: new Map(alike?.folds),
    scroll: alike?.scroll ?? 0,
    height: alike?.height ?? 0,
    isReturn: Boolean(earlier),
  };
  resumed = null;
  isDrawn = false;
  isSent = false;
  if (!history.state) history.replaceState({ entry: Math.random() }, "");
  byEntry.set(history.state.entry, current);
  byName.set(name, current);
  return current;
}

/**
 * The fields with which to take a page up where it was left.
 * @param {string} name
 * @param {URLSearchParams} changes
 */
export function resume(name, changes) {
  noteState();
  const last = byName.get(name);
  if (!last) return changes;
  resumed = { ...last, typed: new Map(last.typed) };
  const fields = new URLSearchParams(last.fields);
  let isChanged = false;
  for (const [field, value] of changes) {
    isChanged ||= fields.get(field) !== value;
    fields.set(field, value);
    resumed.typed.delete(field);
  }
  // A long run is not started unasked. Its form still gets its typing back.
  return isChanged && fields.has("seed") ? changes : fields;
}

/** What was typed has been sent, so it is no longer a draft of this page. */
export function noteSent() {
  isSent = true;
}

/**
 * For a form whose answer changes in place.
 * @param {URLSearchParams} fields
 */
export function changeFields(fields) {
  if (!current) return;
  current.fields = fields;
  history.replaceState(history.state, "", `#/${current.name}?${fields}`);
}

/** @param {HTMLElement} place */
export function restoreIn(place) {
  for (const control of typedControls(place)) {
    const value = current?.typed.get(control.name);
    if (value !== undefined) putBack(control, value);
  }
  for (const fold of place.querySelectorAll("details")) {
    fold.open = current?.folds.get(summaryOf(fold)) ?? fold.open;
  }
  isDrawn = true;
}

function noteState() {
  if (!current || !isDrawn) return;
  current.typed = new Map();
  for (const control of isSent ? [] : typedControls(page)) {
    if (control.type === "checkbox") {
      current.typed.set(control.name, control.checked);
    } else if (control.type !== "radio" || control.checked) {
      current.typed.set(control.name, control.value);
    }
  }
  for (const fold of page.querySelectorAll("details")) {
    current.folds.set(summaryOf(fold), fold.open);
  }
  current.scroll = scrollY;
  current.height = page.offsetHeight;
}

/**
 * @param {HTMLInputElement} control
 * @param {string | boolean} value
 */
function putBack(control, value) {
  if (typeof value === "boolean") {
    control.checked = value;
  } else if (control.type === "radio") {
    control.checked = control.value === value;
  } else {
    const drawn = control.value;
    control.value = value;
    if (control.value !== value) control.value = drawn; // A list no longer has that choice.
  }
}

/** @param {HTMLElement} place */
function typedControls(place) {
  return /** @type {HTMLInputElement[]} */ (findAll(TYPED_CONTROLS, place));
}

/** @param {HTMLDetailsElement} fold */
function summaryOf(fold) {
  return fold.id || (fold.querySelector("summary")?.textContent ?? "");
}
