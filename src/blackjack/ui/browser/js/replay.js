// Steps through a past game. It opens at the first mistake.

import { find, findAll, giveKey } from "./dom.js";
import { drawFelt } from "./felt.js";
import { fit } from "./fit.js";
import { moveCards } from "./motion.js";
import { feltWords, say } from "./speech.js";

/** @param {HTMLElement} place */
export function startReplay(place) {
  /** @type {ReplayStep[]} */
  const steps = JSON.parse(place.dataset.replay ?? "[]");
  const mistakes = [...steps.keys()].filter((number) => steps[number].is_mistake);
  const felt = find(".felt", place);
  const [previous, next] = [find(".previous", place), find(".next", place)];
  let shown = -1;

  /** @param {number} number */
  function show(number) {
    const step = steps[number];
    if (!step) return;
    drawFelt(felt, { ...step.felt, notes: [], profits: [] });
    moveCards(felt, shown >= 0);
    shown = number;
    const mark = step.is_mistake ? "✗ A mistake. " : "";
    find(".question", place).textContent = `${number + 1} of ${steps.length}. ${mark}${step.words}`;
    find(".verdict-words", place).textContent = [...step.felt.notes, ...step.felt.sums].join(" ");
    previous.ariaDisabled = String(number === 0);
    next.ariaDisabled = String(number === steps.length - 1);
    say(feltWords(step.felt), mark, step.words);
  }

  for (const button of findAll("[data-key]", place)) giveKey(button, button.dataset.key ?? "");
  previous.addEventListener("click", () => show(shown - 1));
  next.addEventListener("click", () => show(shown + 1));
  place.querySelector(".to-mistake")?.addEventListener("click", () => {
    show(mistakes.find((number) => number > shown) ?? mistakes[0]);
  });
  new ResizeObserver(() => fit(felt)).observe(felt);
  show(mistakes[0] ?? 0);
}
