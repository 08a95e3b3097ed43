// Shows cards to be counted, a glance at a time: at a set pace, or as the person turns them.

import { cardName, drawCard } from "./cards.js";
import { make, makeButton } from "./dom.js";
import { say } from "./speech.js";

const TICK_MS = 100;

let timer = 0;

/**
 * It stops by itself once its place is out of view.
 * @param {Flash} flash
 * @param {HTMLElement} place
 * @param {() => void} done Is called after the last card.
 */
export function flashCards({ glances, seconds }, place, done) {
  clearTimeout(timer);
  const table = make("div", "glance");
  let shown = 0;

  function turn() {
    if (!place.offsetParent) return;
    const glance = glances[shown];
    if (!glance) {
      clearTimeout(timer);
      place.replaceChildren();
      done();
      return;
    }
    shown += 1;
    drawGlance(table, glance, shown);
    if (seconds !== null) timer = setTimeout(turn, 1000 * seconds * cardsOf(glance).length);
  }

  place.replaceChildren(table);
  if (seconds === null) {
    const bar = make("progress");
    bar.setAttribute("aria-label", "The cards turned");
    bar.max = glances.length;
    bar.value = 1;
    const turnByHand = () => {
      turn();
      bar.value = shown;
    };
    // The dock's buttons ignore a quick second tap, which here is the whole point.
    const next = makeButton("Next", turnByHand, "primary default");
    table.addEventListener("click", turnByHand);
    place.append(make("div", "race", bar, startClock(), next));
  }
  turn();
}

/** This one is only to be looked at. The time that counts is taken by the app. */
function startClock() {
  const clock = make("span", "clock");
  clock.setAttribute("role", "timer");
  const start = performance.now();
  function tick() {
    clock.textContent = `${((performance.now() - start) / 1000).toFixed(1)} s`;
    timer = setTimeout(() => clock.offsetParent && tick(), TICK_MS);
  }
  tick();
  return clock;
}

/**
 * @param {HTMLElement} table
 * @param {Glance} glance
 * @param {number} number
 */
function drawGlance(table, glance, number) {
  const hands = glance.hands.map((hand) => make("div", "held", ...hand.map(drawCard)));
  if (glance.up) {
    table.className = "glance whole-table";
    table.replaceChildren(make("div", "held dealers", drawCard(glance.up)), ...hands);
  } else {
    // Each glance stands apart from the last, so that two alike are seen as two.
    table.className = number % 2 ? "glance odd" : "glance even";
    table.replaceChildren(...hands);
  }
  say(cardsOf(glance).map(cardName).join(", "));
}

/** @param {Glance} glance */
function cardsOf({ up, hands }) {
  return [...(up ? [up] : []), ...hands.flat()];
}
