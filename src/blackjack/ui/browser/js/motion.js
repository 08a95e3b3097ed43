// Moves the cards. The felt is drawn afresh each time, so this remembers where each card has been.

import { findAll } from "./dom.js";
import { playSound } from "./sound.js";

const FLIGHT_MS = 260;
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ name: string, owner: string, box: DOMRect, start: Keyframe, born: number }} Track */
/** By slot. @type {Map<string, Track>} */
let tracks = new Map();

/**
 * Call this after each drawing.
 * @param {HTMLElement} felt
 * @param {boolean} isNews Whether what has changed happened just now.
 */
export function moveCards(felt, isNews) {
  const cards = findAll(".card[data-slot]", felt);
  const names = new Map(cards.map((card) => [card.dataset.slot, card.ariaLabel]));
  const gone = [...tracks].filter(([slot, { name }]) => names.get(slot) !== name);
  const now = performance.now();
  const table = felt.getBoundingClientRect();

  const before = tracks;
  tracks = new Map();
  for (const card of cards) {
    const { slot = "", owner = "" } = card.dataset;
    const name = card.ariaLabel ?? "";
    const box = card.getBoundingClientRect();
    const known = before.get(slot);
    if (known?.name === name) {
      tracks.set(slot, { ...known, box });
    } else {
      const moved = gone.find(([, old]) => old.name === name && old.owner === owner);
      const start = startOf(box, table, moved?.[1].box, known?.name.includes("face down"));
      tracks.set(slot, { name, owner, box, start, born: isNews ? now : -FLIGHT_MS });
      if (isNews) playSound("card");
    }
  }
  if (!wantsStillness.matches) cards.forEach((card) => void fly(card, now));
}

/**
 * A card is turned over, or slides from where it lay before a split, or comes from the shoe.
 * @param {DOMRect} box
 * @param {DOMRect} table
 * @param {DOMRect} [formerBox]
 * @param {boolean} [wasFaceDown]
 * @returns {Keyframe}
 */
function startOf(box, table, formerBox, wasFaceDown) {
  if (wasFaceDown) return { transform: "rotateY(90deg)" };
  if (formerBox) {
    return { transform: `translate(${formerBox.x - box.x}px, ${formerBox.y - box.y}px)` };
  }
  const across = table.right - box.right;
  const up = table.top - box.top;
  return { transform: `translate(${across}px, ${up}px) rotate(-35deg) scale(0.6)`, opacity: 0.3 };
}

/**
 * @param {HTMLElement} card
 * @param {number} now
 */
function fly(card, now) {
  const track = tracks.get(card.dataset.slot ?? "");
  if (!track || now - track.born >= FLIGHT_MS) return;
  const rest = { transform: "none", opacity: 1 };
  const flight = card.animate([track.start, rest], { duration: FLIGHT_MS, easing: "ease-out" });
  flight.currentTime = now - track.born;
}
