// Draws playing cards, on a grid of 100 by 140.

import { findAll, make } from "./dom.js";

/** Each is drawn about its own middle, in a box of 100. @type {Record<string, string>} */
const SUIT_SHAPES = {
  S: "M0-50C-14-26-45-12-45 13c0 23 28 30 41 12 0 11-4 19-13 25h34C8 44 4 36 4 25c13 18 41 11 41-12 0-25-31-39-45-63z",
  H: "M0 49C-12 26-47 4-47-22c0-31 39-35 47-4 8-31 47-27 47 4 0 26-35 48-47 71z",
  D: "M0-50Q17-22 39 0 17 22 0 50-17 22-39 0-17-22 0-50z",
  C: "M-13-9a23 23 0 1 1 26 0 23 23 0 1 1-9 30c0 13 4 22 13 29h-34C-8 43-4 34-4 21a23 23 0 1 1-9-30z",
};
/** @type {Record<string, string>} */
const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** The heights of a rank's pips in each side column, and in the middle one. */
const PIPS = /** @type {Record<string, number[][]>} */ ({
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  7: [[34, 70, 106], [52]],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[34, 58, 82, 106], [70]],
  T: [
    [34, 58, 82, 106],
    [46, 94],
  ],
});

/** @type {Record<string, string>} */
const HATS = {
  K: "M39 39 37 24l7 7 6-9 6 9 7-7-2 15z",
  Q: "M40 39l-2-9q5 4 7-3 5 6 5-3 0 9 5 3 2 7 7 3l-2 9z",
  J: "M38 39q-3-11 11-11 8-7 17-4-7 2-8 6 6 2 4 9z",
};
/** @type {Record<string, string>} */
const HAIR = {
  K: "M38 39h24v12q-4 3-6 1-6 13-12 0-2 2-6-1z",
  Q: "M39 39h22q1 10 6 19H33q5-9 6-19z",
  J: "M39 39h22l1 11H38z",
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size) {
  const turn = y > 70 ? 180 : 0;
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${size / 100})`;
  return shape("path", { d: SUIT_SHAPES[suit], transform });
}

/** A part, and the same upside down. @param {() => Element} draw */
function bothWaysUp(draw) {
  return [draw(), shape("g", { transform: "rotate(180 50 70)" }, draw())];
}

/** @param {Card} card */
function corner({ rank, suit }) {
  const ten = { textLength: 25, lengthAdjust: "spacingAndGlyphs" };
  const text =
    rank === "T"
      ? shape("text", { x: 15, y: 27, ...ten }, "10")
      : shape("text", { x: 15, y: 27 }, rank);
  return shape("g", {}, text, pip(suit, 15, 42, 19));
}

/** @param {string} rank */
function courtFigure(rank) {
  return shape(
    "g",
    {},
    shape("path", { d: "M30 70q0-14 13-15h14q13 1 13 15z" }),
    shape("path", { class: "trim", d: "M41 55l9 15 9-15h-4l-5 7-5-7z" }),
    shape("path", { class: "hair", d: HAIR[rank] }),
    shape("path", { class: "skin", d: "M42 39h16v6a8 8 0 0 1-16 0z" }),
    shape("path", { class: "line", d: "M45 44h2M53 44h2M48 49h4" }),
    shape("path", { class: "trim", d: HATS[rank] }),
  );
}

/** @param {Card} card */
function middle({ rank, suit }) {
  if (rank === "A") return [pip(suit, 50, 70, 46)];
  if (rank in HATS) {
    const frame = shape("rect", { class: "frame", x: 29, y: 18, width: 42, height: 104, rx: 3 });
    return [frame, ...bothWaysUp(() => courtFigure(rank))];
  }
  const [sides, centre] = PIPS[rank];
  return [
    ...sides.flatMap((y) => [pip(suit, 37, y, 17), pip(suit, 63, y, 17)]),
    ...centre.map((y) => pip(suit, 50, y, 17)),
  ];
}

/** @param {Card | null} card */
export function cardName(card) {
  if (!card) return "a card face down";
  return `${RANK_NAMES[card.rank] ?? card.rank} of ${SUIT_NAMES[card.suit]}`;
}

/** A face is quicker to copy than to draw. @type {Map<string, Element>} */
const faces = new Map();

/** @param {Card} card */
function faceOf(card) {
  let face = faces.get(card.rank + card.suit);
  if (!face) {
    const parts = [...middle(card), ...bothWaysUp(() => corner(card))];
    face = shape("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, ...parts);
    faces.set(card.rank + card.suit, face);
  }
  return face.cloneNode(true);
}

/** @param {Card | null} card */
export function drawCard(card) {
  const element = make("span", card ? `card suit-${card.suit}` : "card back");
  element.role = "img";
  element.ariaLabel = cardName(card);
  if (card) {
    // A crowded table shows this in place of the face. The last sign asks for no emoji.
    element.dataset.brief = `${card.rank.replace("T", "10")}${SUIT_SIGNS[card.suit]}\uFE0E`;
    element.append(faceOf(card));
  }
  return element;
}

/**
 * The server's pages mark where a card goes, such as "AS", or "" for one face down.
 * @param {HTMLElement} within
 */
export function drawMarkedCards(within) {
  for (const mark of findAll("[data-card]", within)) {
    const [rank, suit] = mark.dataset.card ?? "";
    mark.replaceWith(drawCard(rank ? { rank, suit } : null));
  }
}
