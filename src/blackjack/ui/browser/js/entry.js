// Where a number is put together: a bet from chips, or a count from a keypad.

import { CHIP_VALUES, putStake } from "./chips.js";
import { findAll, make, makeButton } from "./dom.js";
import { playSound } from "./sound.js";

const KEYPAD = [..."12345", "-", "Erase", ..."67890", "."];
const hasKeyboard = matchMedia("(pointer: fine)");

/** @typedef {{ field: HTMLInputElement, pad: HTMLElement }} Entry */

/** @param {string} label */
function makeField(label) {
  const field = make("input", "amount");
  field.ariaLabel = label;
  field.autocomplete = "off";
  field.maxLength = 13;
  return field;
}

/**
 * @param {BetRange} range
 * @returns {Entry}
 */
export function betEntry(range) {
  const field = makeField("Amount to bet");
  field.inputMode = "numeric";
  const amount = () => Math.min(Number(field.value.replaceAll(",", "")) || 0, range.most);

  function showOnFelt() {
    for (const circle of findAll("#felt .circle.asked")) putStake(circle, Math.max(amount(), 0));
  }
  /** @param {number} stake */
  function set(stake) {
    field.value = String(Math.min(stake, range.most));
    showOnFelt();
  }

  const pad = make("div", "rack");
  for (const value of CHIP_VALUES) {
    const add = () => {
      playSound("chip");
      set(amount() + value);
    };
    const chip = makeButton(String(value), add, `chip chip-${value}`);
    chip.ariaLabel = `Add ${value}`;
    chip.disabled = value > range.most;
    pad.append(chip);
  }
  pad.append(makeButton("Clear", () => set(0)));
  field.addEventListener("input", showOnFelt);
  field.addEventListener("focus", () => field.select());
  set(range.offered);
  return { field, pad };
}

/** A phone's own keypad has no minus sign, and would hide the question. @returns {Entry} */
export function numberEntry() {
  const field = makeField("Your number");
  if (!hasKeyboard.matches) field.inputMode = "none";
  const pad = make("div", "keypad");
  for (const key of KEYPAD) {
    const press = () => {
      field.value = key === "Erase" ? field.value.slice(0, -1) : field.value + key;
    };
    pad.append(makeButton(key.replace("-", "−"), press));
  }
  return { field, pad };
}
