// The pages that the server draws, and their slow parts.

import { startCardPickers } from "./card-picker.js";
import { drawMarkedCards } from "./cards.js";
import { find, findAll, make, makeButton } from "./dom.js";
import { clearRefusals, problem, refuseBesideField } from "./refusals.js";
import { startReplay } from "./replay.js";
import { markSection } from "./sections.js";
import { load, Refused } from "./server.js";
import { startSpreadEditors } from "./spread-editor.js";
import { showNeededFields } from "./unneeded.js";
import { arrive, changeFields, leave, restoreIn, resume } from "./visits.js";

const page = find("#page");
let loading = new AbortController();
let shownName = "";

export function hidePage() {
  leave();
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
  const signal = startLoading();
  const visit = arrive(name, fields);
  const isSamePage = name === shownName;
  const focusedId = document.activeElement?.id;
  page.hidden = false;
  shownName = name;

  // Until its slow parts have come, the page would be too short to hold its scroll place.
  page.style.minHeight = `${visit.height}px`;
  await fill(page, name, fields, signal);
  if (signal.aborted) return;
  const heading = page.querySelector("h1");
  markSection(heading?.dataset.section ?? "", heading?.textContent ?? "", fields.get("rules"));
  const focused = isSamePage && focusedId ? document.getElementById(focusedId) : null;
  (focused ?? heading)?.focus({ preventScroll: true });
  scrollTo(0, visit.scroll);
  await loadParts(signal, !visit.isReturn);
  if (!signal.aborted) page.style.minHeight = "";
}

/**
 * Draws one part of the page anew, and leaves its form as it is.
 * @param {string} name
 * @param {URLSearchParams} fields
 */
export async function changePart(name, fields) {
  changeFields(fields);
  clearRefusals(page);
  await fill(find(`[data-load^="#/${name}"]`, page), name, fields, startLoading());
}

function startLoading() {
  loading.abort();
  loading = new AbortController();
  return loading.signal;
}

/**
 * One at a time, so that a page of many small sums never crowds the server.
 * @param {AbortSignal} signal
 * @param {boolean} goesToAnswer
 */
async function loadParts(signal, goesToAnswer) {
  for (const part of findAll("[data-load]", page)) {
    if (signal.aborted) return;
    const isAnswer = goesToAnswer && "answer" in part.dataset; // To the form above it.
    const filled = fill(part, ...pageAt(part.dataset.load ?? ""), signal);
    if (isAnswer) part.scrollIntoView({ block: "nearest" });
    await filled;
    if (isAnswer && part.hasChildNodes() && !signal.aborted) {
      part.focus({ preventScroll: true });
      part.scrollIntoView({ block: "nearest" });
    }
  }
}

/**
 * @param {string} address
 * @returns {[string, URLSearchParams]}
 */
function pageAt(address) {
  const [name, query] = address.slice("#/".length).split("?");
  return [name, new URLSearchParams(query)];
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
      const notice = make("p", "box", "Stopped.");
      notice.role = "status";
      place.replaceChildren(notice);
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
    restoreIn(place);
    showNeededFields(place);
    startCardPickers(place);
    startSpreadEditors(place);
    drawMarkedCards(place);
    findAll("[data-replay]", place).forEach(startReplay);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refused)) throw error;
    if (place !== page && refuseBesideField(page, error.field, error.message)) {
      place.replaceChildren();
    } else if (!isStopped) {
      place.replaceChildren(problem(error.message));
    }
  }
  place.ariaBusy = null;
}

/** For the links whose address depends on more than the server knew. */
export function listenToLinks() {
  page.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [name, fields] = pageAt(link.hash);
    if ("resumes" in link.dataset) {
      event.preventDefault();
      openPage(name, resume(name, fields));
    } else if ("replaces" in link.dataset) {
      event.preventDefault();
      openPage(name, fields, true);
    } else if (link.dataset.takes) {
      const chosen = /** @type {HTMLSelectElement} */ (find(`#${link.dataset.takes}`));
      fields.set(chosen.name, chosen.value);
      link.hash = `#/${name}?${fields}`;
    }
  });
}

/**
 * @param {string} name
 * @param {URLSearchParams} fields
 * @param {boolean} replaces Whether Back is to skip the page as it was.
 */
export function openPage(name, fields, replaces = false) {
  const address = `#/${name}?${fields}`.replace(/\?$/, "");
  if (address === location.hash) {
    history.replaceState(null, ""); // It is asked for anew, and is no return.
    showPage(name, fields);
  } else if (replaces) {
    location.replace(address);
  } else {
    location.hash = address;
  }
}
