// Sends the pages' forms. One with `data-post` is an action, and one with `data-page` an address.
// One with `data-instant` is sent at each change. If that names a part, only the part is drawn anew.

import { alertOf, find } from "./dom.js";
import { take } from "./flow.js";
import { changePart, openPage } from "./pages.js";
import { clearRefusals, problem, refuseBesideField, refuseInvalid } from "./refusals.js";
import { post, Refused } from "./server.js";
import { quit } from "./tools.js";
import { showNeededFields } from "./unneeded.js";
import { noteSent } from "./visits.js";

export function listenToForms() {
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const fields = fieldsOf(form, event.submitter);
    if (form.dataset.post) {
      send(form, fields);
    } else {
      noteSent();
      openPage(form.dataset.page ?? "", filled(fields), "instant" in form.dataset);
    }
  });
  document.addEventListener("change", (event) => {
    const { form, name } = /** @type {HTMLSelectElement} */ (event.target);
    if (!form) return;
    showNeededFields(form);
    // The page's links carry the table, so a change of that draws the whole page.
    if (form.dataset.instant && name !== "rules") {
      changePart(form.dataset.instant, filled(fieldsOf(form)));
    } else if ("instant" in form.dataset) {
      form.requestSubmit();
    }
  });
  find("#page").addEventListener("invalid", refuseInvalid, { capture: true });
}

/**
 * The button is added here, since Safari before 16.4 ignores one that is given to FormData.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} pressed
 */
function fieldsOf(form, pressed = null) {
  const fields = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  if (pressed instanceof HTMLButtonElement && pressed.name) fields.set(pressed.name, pressed.value);
  return fields;
}

/** @param {URLSearchParams} fields */
function filled(fields) {
  return new URLSearchParams([...fields].filter(([, value]) => value));
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
async function send(form, fields) {
  if (form.ariaBusy) return; // A double tap.
  form.ariaBusy = "true";
  clearRefusals(form);
  try {
    const { go, update, quit_question } = await post(form.dataset.post ?? "", fields);
    if (quit_question) {
      fields.set("quits", "yes");
      quit(quit_question, () => send(form, fields));
      return;
    }
    if (update) take(update);
    noteSent();
    location.hash = go;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (refuseBesideField(form, error.field, error.message)) return;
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
