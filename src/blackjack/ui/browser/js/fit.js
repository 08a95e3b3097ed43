// Finds the fullest arrangement, and the largest cards, with which the whole table is in view.

import { find, findAll } from "./dom.js";

// The widths of a card, in pixels. On a smaller card than these, the rank would be under 11 px.
const WIDTHS = [116, 100, 88, 78, 70, 62, 55, 49, 44, 40];
const SMALLEST = WIDTHS[WIDTHS.length - 1];
// A zoomed page has edges that fall between pixels.
const SLACK = 0.75;
const onPhone = matchMedia("(max-width: 480px)");

/**
 * The style sheets know each by its name. The seats in `brief` are lines, with small plain cards.
 * @typedef {{ name: string, widths: number[], brief?: string, hasFront?: boolean }} Arrangement
 * @type {Arrangement[]}
 */
const ARRANGEMENTS = [
  { name: "abreast", widths: WIDTHS.filter((width) => width >= 55) },
  { name: "rows", widths: WIDTHS },
  { name: "rows", widths: WIDTHS, brief: ".company" },
  { name: "list", widths: WIDTHS.filter((width) => width <= 70), brief: ".seats", hasFront: true },
];
/** Others' cards cannot shrink below the smallest, so a page's own must be larger than that. */
const AMONG_FRIENDS = [
  ARRANGEMENTS[0],
  { name: "rows", widths: WIDTHS.filter((width) => width >= 49) },
  { name: "rows", widths: WIDTHS, brief: ".company, .others" },
  ARRANGEMENTS[3],
];
/** Where none of those fits, the seats scroll under the dealer and the hand in play. */
const SCROLLING = { name: "scrolling", widths: [SMALLEST], brief: ".seats", hasFront: true };

/** Where each one's last search ended. Each try costs a layout, so the next starts there. */
const lastFound = new Map();

/** @param {HTMLElement} felt */
export function fit(felt) {
  if (!felt.firstChild) return;
  felt.classList.add("measuring");
  const isInView = arrangementsFor(felt).some((arrangement) => search(felt, arrangement));
  if (!isInView) {
    arrange(felt, SCROLLING);
    setCardWidth(felt, SMALLEST);
  }
  felt.classList.remove("measuring");
  find(".middle", felt).tabIndex = isInView ? -1 : 0; // The keys can scroll it too.
  if (!isInView) felt.querySelector(".seat.active")?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} felt */
function arrangementsFor(felt) {
  const others = findAll(".others .seat", felt).length;
  if (!others) return ARRANGEMENTS;
  // On a phone, the cards of several others would leave little room for one's own.
  if (others > 1 && onPhone.matches) return AMONG_FRIENDS.filter(({ brief }) => brief);
  return AMONG_FRIENDS;
}

/**
 * Leaves the felt at the largest width that fits, and says whether one did.
 * @param {HTMLElement} felt
 * @param {Arrangement} arrangement
 */
function search(felt, arrangement) {
  const { widths, brief } = arrangement;
  if (brief && !felt.querySelector(brief)) return false;
  arrange(felt, arrangement);
  let at = lastFound.get(arrangement) ?? widths.length - 1;
  let isFound = fits(felt, widths[at]);
  if (isFound) {
    while (at > 0 && fits(felt, widths[at - 1])) at -= 1;
  }
  while (!isFound && at < widths.length - 1) {
    at += 1;
    isFound = fits(felt, widths[at]);
  }
  lastFound.set(arrangement, at);
  setCardWidth(felt, widths[at]);
  return isFound;
}

/**
 * @param {HTMLElement} felt
 * @param {Arrangement} arrangement
 */
function arrange(felt, { name, brief, hasFront = false }) {
  felt.dataset.arrangement = name;
  for (const seats of findAll(".seats", felt)) {
    seats.classList.toggle("brief", brief !== undefined && seats.matches(brief));
  }
  const hand = felt.querySelector(".hand.own") ?? felt.querySelector(".hand.active");
  const [front, standIn] = [find(".front", felt), find(".stand-in", felt)];
  if (!hand || front.contains(hand) === hasFront) return;
  standIn.textContent = hand.matches(".active") ? "in play" : "your hand";
  const [toFront, toSeat] = hasFront ? [hand, standIn] : [standIn, hand];
  toFront.replaceWith(toSeat);
  front.append(toFront);
}

/**
 * @param {HTMLElement} felt
 * @param {number} width
 */
function setCardWidth(felt, width) {
  felt.style.setProperty("--fit", `${width}px`);
}

/**
 * @param {HTMLElement} felt
 * @param {number} cardWidth
 */
function fits(felt, cardWidth) {
  setCardWidth(felt, cardWidth);
  const middle = find(".middle", felt);
  return (
    holds(felt, findAll(".layout > *", felt)) &&
    holds(middle, findAll(":scope > *, .seat, .hand", middle))
  );
}

/**
 * @param {HTMLElement} outer
 * @param {HTMLElement[]} parts
 */
function holds(outer, parts) {
  const room = outer.getBoundingClientRect();
  const rail = outer.clientLeft; // A large table has a wooden border.
  return parts.every((part) => {
    const { left, right, bottom, width } = part.getBoundingClientRect();
    const overhang = Math.max(room.left - left, right - room.right, bottom - room.bottom);
    return width === 0 || overhang + rail <= SLACK;
  });
}
