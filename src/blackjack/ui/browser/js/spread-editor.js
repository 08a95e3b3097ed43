// A bet spread, edited as steps or as a least and a most. A hidden field holds it as text.

import { find, findAll } from "./dom.js";

/** @typedef {{ count: string, bet: string, spots: string }} Step */

const FIRST_STEPS = "1:1,2:2,3:4,4:8";
const STEP = /([+-]?\d+)\s*:\s*(?:(\d+)\s*x\s*)?(\d+)/gi;
const RANGE = /^\D*(\d+)\D+(\d+)\D*$/;

/** @param {HTMLElement} within */
export function startSpreadEditors(within) {
  findAll(".spread", within).forEach(startEditor);
}

/**
 * @param {HTMLElement} within
 * @param {string} part
 */
function control(within, part) {
  return /** @type {HTMLInputElement} */ (find(`[data-part="${part}"]`, within));
}

/** @param {HTMLElement} editor */
function startEditor(editor) {
  const [text, kind] = [control(editor, "text"), control(editor, "kind")];
  const [least, most] = [control(editor, "least"), control(editor, "most")];
  const rows = find("tbody", editor);
  const blankRow = find("tr", rows);
  blankRow.remove();

  /** @param {Step} step */
  function addRow(step) {
    const row = /** @type {HTMLElement} */ (blankRow.cloneNode(true));
    for (const [part, value] of Object.entries(step)) control(row, part).value = value;
    control(row, "remove").addEventListener("click", () => {
      row.remove();
      write();
      control(editor, "add").focus();
    });
    rows.append(row);
    return row;
  }

  function write() {
    for (const group of editor.querySelectorAll("fieldset")) {
      group.hidden = group.dataset.kind !== kind.value;
      group.disabled = group.dataset.kind !== kind.value;
    }
    const steps = findAll("tr", rows).map(stepIn);
    control(rows, "remove").disabled = steps.length === 1;
    if (kind.value === "steps") {
      text.value = textOf(steps);
    } else {
      text.value = kind.value === "range" ? `${least.value}-${most.value}` : "";
    }
  }

  const steps = stepsIn(text.value);
  const range = text.value.match(RANGE);
  if (steps.length) {
    kind.value = "steps";
  } else if (range) {
    kind.value = "range";
    [, least.value, most.value] = range;
  }
  (steps.length ? steps : stepsIn(FIRST_STEPS)).forEach(addRow);
  write();

  editor.addEventListener("input", write);
  editor.addEventListener("change", write);
  control(editor, "add").addEventListener("click", () => {
    const last = stepIn(find("tr:last-child", rows));
    const row = addRow({ ...last, count: `${Number(last.count) + 1}` });
    write();
    control(row, "bet").focus();
  });
}

/** @param {HTMLElement} row */
function stepIn(row) {
  const [count, bet, spots] = ["count", "bet", "spots"].map((part) => control(row, part).value);
  return { count, bet, spots };
}

/** @param {string} text */
function stepsIn(text) {
  return [...text.matchAll(STEP)].map(([, count, spots, bet]) => {
    return { count: `${Number(count)}`, bet, spots: spots ?? "1" };
  });
}

/** @param {Step[]} steps */
function textOf(steps) {
  const texts = steps.map(({ count, bet, spots }) => {
    // A lone step holds at every count, and at a count above 0 it could be taken for a range.
    const start = steps.length === 1 ? 0 : Number(count);
    const amount = Number(bet);
    return spots === "1" || !amount ? `${start}:${amount}` : `${start}:${spots}x${amount}`;
  });
  return texts.join(",");
}
