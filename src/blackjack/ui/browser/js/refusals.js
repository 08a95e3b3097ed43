// Says why a form was refused, beside the field that is at fault.

import { findAll, make } from "./dom.js";

const REFUSAL_ID = "refusal";

/** @param {string} reason */
export function problem(reason) {
  const paragraph = make("p", "problem", reason);
  paragraph.role = "alert";
  return paragraph;
}

/** @param {HTMLElement} within */
export function clearRefusals(within) {
  for (const refusal of findAll('.problem[role="alert"]', within)) refusal.remove();
  for (const control of findAll("[aria-invalid]", within)) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}

/**
 * Gives whether the field was there.
 * @param {HTMLElement} within
 * @param {string} name
 * @param {string} reason
 */
export function refuseBesideField(within, name, reason) {
  const controls = findAll(".field [name]:enabled", within);
  const control = controls.find((each) => each.getAttribute("name") === name);
  if (control) refuseBeside(control, reason);
  return Boolean(control);
}

/**
 * For what the browser itself finds wrong. It tells of every such field, and the first is shown.
 * @param {Event} event
 */
export function refuseInvalid(event) {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (!control.form || !control.closest(".field")) return;
  event.preventDefault();
  if (control !== control.form.querySelector(":is(input, select, textarea):invalid")) return;
  const label = control.ariaLabel ?? control.labels?.[0]?.textContent;
  clearRefusals(control.form);
  refuseBeside(control, `${label?.trim()}: ${control.validationMessage}`);
}

/**
 * @param {HTMLElement} control
 * @param {string} reason
 */
function refuseBeside(control, reason) {
  const field = /** @type {HTMLElement} */ (control.closest(".field"));
  const refusal = problem(reason);
  refusal.id = REFUSAL_ID;
  field.append(refusal);
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(field);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-errormessage", REFUSAL_ID);
  control.focus({ preventScroll: true });
  field.scrollIntoView({ block: "nearest" });
}
