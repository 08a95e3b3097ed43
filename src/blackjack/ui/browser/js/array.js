// The lab's deck: a 4 × 13 array, whose cells hold each card's owner.

import { make } from "./dom.js";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SUITS = [
  ["♦", "Diamonds"],
  ["♥", "Hearts"],
  ["♣", "Clubs"],
  ["♠", "Spades"],
];

/** @param {string[]} array */
export function drawArray(array) {
  const ranks = RANKS.map((rank) => make("th", "", rank));
  const rows = array.map((owners, suit) => {
    const [symbol, name] = SUITS[suit];
    const heading = make("th", "", `${symbol}\uFE0E`); // As a letter, and not as an emoji.
    heading.ariaLabel = name;
    heading.scope = "row";
    return make("tr", "", heading, ...[...owners].map(cell));
  });
  return make(
    "table",
    "array",
    make("caption", "", "The 4 × 13 array: 0 is the dealer, 1 to 4 a player"),
    make("thead", "", make("tr", "", make("td"), ...ranks)),
    make("tbody", "", ...rows),
  );
}

/** @param {string} owner */
function cell(owner) {
  if (owner === " ") return make("td");
  return make("td", owner === "0" ? "dealers" : "taken", owner);
}
