// Draws the felt: the dealer, the seats, their hands and their stakes.

import { drawArray } from "./array.js";
import { drawCard } from "./cards.js";
import { drawCircle } from "./chips.js";
import { chips, make, signedChips } from "./dom.js";
import { fit } from "./fit.js";

/**
 * @param {HTMLElement} place
 * @param {Felt} felt
 * @param {string[]} own The people who play on this page, where others play on theirs.
 */
export function drawFelt(place, felt, own = []) {
  const dealer = make("div", "dealer", make("h2", "name", "Dealer"));
  dealer.append(drawHand(felt.dealer, "dealer", 0));

  const players = make("div", "players", ...drawPeople(felt, own));
  if (felt.company.length) players.prepend(drawSeats(felt.company, "company", felt));
  const printed = make("div", "printed", ...felt.printed.map((rule) => make("p", "", rule)));
  const notes = make("div", "notes", ...felt.notes.map((note) => make("p", "", note)));
  const middle = make("div", "middle", printed, notes, players);
  if (felt.array.length) middle.append(drawArray(felt.array));

  // At a crowded table, the hand in play changes places with this.
  const front = make("div", "front", make("span", "stand-in", "in play"));
  const layout = make("div", "layout", drawStanding(felt), dealer, drawShoe(felt), middle, front);
  place.replaceChildren(layout);
  fit(place);
}

/**
 * @param {Seat} seat
 * @param {string[]} own
 */
export function isOwn(seat, own) {
  return own.includes(seat.person || seat.name);
}

/**
 * The page's own seats come last, nearest to its buttons.
 * @param {Felt} felt
 * @param {string[]} own
 */
function drawPeople(felt, own) {
  const ours = felt.seats.filter((seat) => isOwn(seat, own));
  const theirs = felt.seats.filter((seat) => !isOwn(seat, own));
  if (!ours.length || !theirs.length) return [drawSeats(felt.seats, "people", felt)];
  const people = drawSeats(ours, "people", felt);
  const hand = people.querySelector(".hand.active") ?? people.querySelector(".hand:has(.card)");
  hand?.classList.add("own");
  return [drawSeats(theirs, "people others", felt), people];
}

/** Where several people play, each one's profit is on their plate. @param {Felt} felt */
function drawStanding({ round, profits }) {
  const standing = make("div", "standing");
  if (round) standing.append(make("p", "", `Round ${round} of draws`));
  if (profits.length === 1) standing.append(drawProfit(profits[0].chips));
  return standing;
}

/** @param {number} profit */
function drawProfit(profit) {
  return make("p", "profit", "Profit ", make("b", "", signedChips(profit)));
}

/** @param {Felt} felt */
function drawShoe({ shoe }) {
  const place = make("div", "shoe");
  if (!shoe) return place;
  const level = make("span", "level");
  level.style.height = `${100 * shoe.share}%`;
  const box = make("span", "box", level);
  if (shoe.cards_left === null) {
    box.role = "img";
    box.ariaLabel = `About ${Math.round(10 * shoe.share)} tenths full`;
    place.append(box, make("p", "", "Discards"));
  } else {
    place.append(box, make("p", "", `${chips(shoe.cards_left)} cards`));
  }
  return place;
}

/**
 * @param {Seat[]} seats
 * @param {string} kind
 * @param {Felt} felt
 */
function drawSeats(seats, kind, felt) {
  const drawn = seats.map((seat, at) => drawSeat(seat, `${kind}${at}`, felt));
  return make("div", `seats ${kind}`, ...drawn);
}

/**
 * @param {Seat} seat
 * @param {string} owner
 * @param {Felt} felt
 */
function drawSeat(seat, owner, felt) {
  const isWagerAsked = seat.wagers.some((wager) => wager.active);
  const hands = seat.hands.map((hand, number) => {
    const drawn = drawHand(hand, owner, number);
    const isEmpty = hand.cards.length === 0;
    if (hand.bet || (isEmpty && seat.person)) {
      const circle = drawCircle("Bet", hand.bet);
      circle.classList.toggle("asked", seat.active && isEmpty && !isWagerAsked);
      drawn.lastElementChild?.append(circle);
    }
    if (hand.free) drawn.lastElementChild?.append(make("span", "free", `${chips(hand.free)} free`));
    drawn.append(...drawResult(hand));
    return drawn;
  });
  const drawn = make("div", "seat", make("div", "hands", ...hands));

  const isDealt = felt.dealer.cards.length > 0 || seat.hands[0].cards.length > 0;
  const wagers = seat.wagers.filter((wager) => wager.stake || !isDealt);
  if (wagers.length) drawn.append(make("div", "wagers", ...wagers.map(drawWager)));
  if (seat.total) drawn.append(make("p", "sum", withMinusSign(seat.total)));
  drawn.append(drawPlate(seat, felt));
  drawn.classList.toggle("active", seat.active);
  return drawn;
}

/**
 * A person's spots share their chips, so only the first shows them.
 * @param {Seat} seat
 * @param {Felt} felt
 */
function drawPlate(seat, { profits }) {
  const plate = make("div", "plate", make("h2", "name", seat.name));
  if (seat.spot === 1) {
    if (seat.detail.length) plate.append(make("p", "detail", seat.detail[0]));
    const profit = profits.find(({ name }) => name === seat.person);
    if (profit && profits.length > 1) plate.append(drawProfit(profit.chips));
  }
  // Before any result, the verdict is a word such as "holds" or "sits out".
  if (!seat.result && seat.verdict.length) plate.append(make("p", "state", seat.verdict[0]));
  return plate;
}

/** @param {Hand | Wager} settled */
function drawResult({ verdict, result, reason }) {
  if (!verdict) return [];
  return [make("p", `verdict ${result}`, withMinusSign(verdict)), make("p", "reason", reason)];
}

/** @param {string} words */
function withMinusSign(words) {
  return words.replace("-", "−");
}

/**
 * @param {Hand} hand
 * @param {string} owner
 * @param {number} number
 */
function drawHand(hand, owner, number) {
  const cards = hand.cards.map((card, at) => {
    const drawn = drawCard(card);
    drawn.dataset.owner = owner;
    drawn.dataset.slot = `${owner}/${number}/${at}`;
    return drawn;
  });
  const under = make("div", "under");
  const total = hand.is_bust ? hand.total : hand.brief_total || hand.total;
  if (total) under.append(make("span", "total", total));

  const drawn = make("div", "hand", make("div", "cards", ...cards), under);
  if (hand.active) {
    drawn.classList.add("active");
    drawn.prepend(make("span", "unseen", "The hand in play:"));
  }
  return drawn;
}

/** @param {Wager} wager */
function drawWager(wager) {
  const circle = drawCircle(wager.title, wager.stake);
  circle.classList.toggle("asked", wager.active);
  const label = make("span", "label", wager.title);
  if (wager.value !== null && !wager.verdict) {
    label.append(" ", make("b", "", `${signedChips(Math.round(1000 * wager.value) / 10)}%`));
  }
  return make("div", "wager", circle, label, ...drawResult(wager));
}
