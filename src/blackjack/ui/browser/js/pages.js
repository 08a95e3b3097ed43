// The pages that the server draws, their slow parts, and their forms.

import { drawMarkedCards } from "./cards.js";
import { alertOf, find, findAll, make, makeButton } from "./dom.js";
import { take } from "./flow.js";
import { startReplay } from "./replay.js";
import { markSection } from "./sections.js";
import { load, post, Refused } from "./server.js";

const page = find("#page");
let loading = new AbortController();
let shownName = "";

export function hidePage() {
  loading.abort();
  page.hidden = true;
  page.replaceChildren();
  shownName = "";
}

/**
 * @param {string} name
 * @param {URLSearchParams} fields
 */
export async function showPage(name, fields) {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  const isSamePage = name === shownName;
  const focusedId = document.activeElement?.id;
  page.hidden = false;
  shownName = name;

  await fill(page, name, fields, signal);
  if (signal.aborted) return;
  const heading = page.querySelector("h1");
  markSection(heading?.dataset.section ?? "", heading?.textContent ?? "");
  const focused = isSamePage && focusedId ? document.getElementById(focusedId) : null;
  (focused ?? heading)?.focus({ preventScroll: true });
  if (!isSamePage) scrollTo(0, 0);
  await loadParts(signal);
}

/**
 * One at a time, so that a page of many small sums never crowds the server.
 * @param {AbortSignal} signal
 */
async function loadParts(signal) {
  for (const part of findAll("[data-load]", page)) {
    if (signal.aborted) return;
    const [name, query] = (part.dataset.load ?? "").slice("#/".length).split("?");
    const isAnswer = "answer" in part.dataset; // To the form above it.
    const filled = fill(part, name, new URLSearchParams(query), signal);
    if (isAnswer) part.scrollIntoView({ block: "nearest" });
    await filled;
    if (isAnswer && !signal.aborted) {
      part.focus({ preventScroll: true });
      part.scrollIntoView({ block: "start" });
    }
  }
}

/**
 * @param {HTMLElement} place
 * @param {string} name
 * @param {URLSearchParams} fields
 * @param {AbortSignal} signal
 */
async function fill(place, name, fields, signal) {
  let isStopped = false;
  const bar = make("progress");
  const words = place.dataset.words;
  if (words) {
    const stop = makeButton("Stop", () => {
      isStopped = true;
      stop.disabled = true;
      stop.textContent = "Stopping…";
    });
    place.replaceChildren(make("div", "waiting", make("label", "", words, bar), stop));
  }
  /** @param {number} share */
  function goesOn(share) {
    if (share) bar.value = share;
    return !(isStopped || signal.aborted);
  }

  place.ariaBusy = "true";
  try {
    const html = await load(name, fields, goesOn);
    if (signal.aborted) return;
    place.innerHTML = html; // The server's templates have escaped every value.
    drawMarkedCards(place);
    findAll("[data-replay]", place).forEach(startReplay);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refused)) throw error;
    place.replaceChildren(problem(error.message));
  }
  place.ariaBusy = null;
}

/** @param {string} reason */
function problem(reason) {
  const paragraph = make("p", "problem", reason);
  paragraph.role = "alert";
  return paragraph;
}

export function listenToForms() {
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const entries = /** @type {string[][]} */ ([...new FormData(form, event.submitter)]);
    if (form.dataset.post) {
      send(form, new URLSearchParams(entries));
    } else {
      open(form.dataset.page ?? "", new URLSearchParams(entries.filter(([, value]) => value)));
    }
  });
  document.addEventListener("change", (event) => {
    const field = /** @type {HTMLSelectElement} */ (event.target);
    if (field.form && "instant" in field.form.dataset) field.form.requestSubmit();
  });
}

/**
 * @param {string} name
 * @param {URLSearchParams} fields
 */
function open(name, fields) {
  const address = `#/${name}?${fields}`;
  if (address === location.hash) {
    showPage(name, fields);
  } else {
    location.hash = address;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
async function send(form, fields) {
  if (form.ariaBusy) return; // A double tap.
  form.ariaBusy = "true";
  form.querySelector(".problem")?.remove();
  try {
    const { go, update } = await post(form.dataset.post ?? "", fields);
    if (update) take(update);
    location.hash = go;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const place = form.querySelector(".actions");
    if (place) {
      place.before(problem(error.message));
    } else {
      alertOf(error.message);
    }
  } finally {
    form.ariaBusy = null;
  }
}
