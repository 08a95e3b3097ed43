// Finds the largest cards with which the whole table is in view.

import { findAll } from "./dom.js";

// The widths of a card, in pixels. The computers sit beside the people if they can, or else behind.
const BESIDE = [116, 100, 88, 78, 70, 62, 55, 49];
const BEHIND = [...BESIDE, 44, 39, 34, 30];
const NARROW = 480;

/** Where in each list the last search ended. Each try costs a layout, so the next starts there. */
const lastFound = new Map();

/** @param {HTMLElement} felt */
export function fit(felt) {
  felt.classList.add("measuring");
  const mayBeOneRow = felt.clientWidth > NARROW && felt.querySelector(".company");
  const isInView = (mayBeOneRow && search(felt, BESIDE)) || search(felt, BEHIND);
  felt.classList.remove("measuring");
  felt.tabIndex = isInView ? -1 : 0; // What must be scrolled is reached by the keys too.
  if (!isInView) felt.querySelector(".seat.active")?.scrollIntoView({ block: "nearest" });
}

/**
 * Leaves the felt at the largest of these widths that fits, and says whether one did.
 * @param {HTMLElement} felt
 * @param {number[]} widths
 */
function search(felt, widths) {
  felt.classList.toggle("one-row", widths === BESIDE);
  let at = lastFound.get(widths) ?? 0;
  let isFound = fits(felt, widths[at]);
  if (isFound) {
    while (at > 0 && fits(felt, widths[at - 1])) at -= 1;
  }
  while (!isFound && at < widths.length - 1) {
    at += 1;
    isFound = fits(felt, widths[at]);
  }
  lastFound.set(widths, at);
  felt.style.setProperty("--fit", `${widths[at]}px`);
  return isFound;
}

/**
 * @param {HTMLElement} felt
 * @param {number} cardWidth
 */
function fits(felt, cardWidth) {
  felt.style.setProperty("--fit", `${cardWidth}px`);
  const boxes = [felt, ...findAll(".players, .seats", felt)];
  const isTooWide = boxes.some((box) => box.scrollWidth > box.clientWidth);
  return !isTooWide && felt.scrollHeight <= felt.clientHeight;
}
