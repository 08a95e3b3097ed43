// Draws chips, and the circles that they are bet in.

import { chips, make } from "./dom.js";

export const CHIP_VALUES = [1, 5, 25, 100, 500];
const TALLEST_STACK = 4;

/** The largest of the fewest chips that make an amount. @param {number} amount */
function stackOf(amount) {
  const stack = [];
  let left = amount;
  for (const value of [...CHIP_VALUES].reverse()) {
    while (left >= value && stack.length < TALLEST_STACK) {
      stack.push(make("span", `chip chip-${value}`));
      left -= value;
    }
  }
  return stack;
}

/**
 * @param {HTMLElement} circle
 * @param {number} stake
 */
export function putStake(circle, stake) {
  const title = circle.dataset.title;
  circle.role = "img";
  circle.ariaLabel = stake ? `${title}: ${chips(stake)}` : `${title}: nothing staked`;
  circle.replaceChildren(...stackOf(stake));
  if (stake) circle.append(make("span", "stake", chips(stake)));
}

/**
 * @param {string} title
 * @param {number} stake
 */
export function drawCircle(title, stake) {
  const circle = make("span", "circle");
  circle.dataset.title = title;
  putStake(circle, stake);
  return circle;
}
