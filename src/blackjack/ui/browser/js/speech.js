// Tells a screen reader what others see at a glance.

import { cardName } from "./cards.js";
import { find } from "./dom.js";

/** @param {...string} sentences */
export function say(...sentences) {
  find("#speech").textContent = sentences.filter(Boolean).join(" ");
}

/**
 * @param {string} name
 * @param {Hand} hand
 */
function handWords(name, hand) {
  if (!hand.cards.length) return "";
  const total = hand.total ? `: ${hand.total}` : "";
  return `${name}, ${hand.cards.map(cardName).join(", ")}${total}.`;
}

/** The dealer, and the hand in play or, where there is none, all of the people's hands. */
export function feltWords(/** @type {Felt} */ felt) {
  const hands = felt.seats.flatMap((seat) => seat.hands.map((hand) => ({ seat, hand })));
  const inPlay = hands.filter(({ hand }) => hand.active);
  const told = (inPlay.length ? inPlay : hands).map(({ seat, hand }) => handWords(seat.name, hand));
  return [...felt.notes, handWords("Dealer", felt.dealer), ...told].join(" ");
}
