// Draws the felt: the dealer, the seats, their hands and their stakes.

import { drawArray } from "./array.js";
import { drawCard } from "./cards.js";
import { drawCircle } from "./chips.js";
import { chips, make, signedChips } from "./dom.js";
import { fit } from "./fit.js";

/**
 * @param {HTMLElement} place
 * @param {Felt} felt
 */
export function drawFelt(place, felt) {
  const dealer = make("div", "dealer", make("h2", "name", "Dealer"));
  dealer.append(drawHand(felt.dealer, "dealer", 0));
  const notes = make("div", "notes", ...felt.notes.map((note) => make("p", "", note)));
  const layout = make("div", "layout", make("div", "far", drawStanding(felt), dealer));
  layout.firstElementChild?.append(drawShoe(felt));
  layout.append(notes);
  const players = make("div", "players", drawSeats(felt.seats, "people"));
  if (felt.company.length) players.prepend(drawSeats(felt.company, "company"));
  layout.append(players);
  if (felt.array.length) layout.append(drawArray(felt.array));
  place.replaceChildren(layout);
  fit(place);
}

/** @param {Felt} felt */
function drawStanding(felt) {
  const standing = make("div", "standing");
  if (felt.round) standing.append(make("p", "", `Round ${felt.round}`));
  for (const { name, chips: profit } of felt.profits) {
    const whose = felt.profits.length > 1 ? name : "Profit";
    standing.append(
      make("p", "", make("span", "", whose), " ", make("b", "", signedChips(profit))),
    );
  }
  return standing;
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
 */
function drawSeats(seats, kind) {
  return make("div", `seats ${kind}`, ...seats.map((seat, at) => drawSeat(seat, `${kind}${at}`)));
}

/**
 * @param {Seat} seat
 * @param {string} owner
 */
function drawSeat(seat, owner) {
  const isWagerAsked = seat.wagers.some((wager) => wager.active);
  const hands = seat.hands.map((hand, number) => {
    const drawn = drawHand(hand, owner, number);
    const isEmpty = hand.cards.length === 0;
    if (hand.bet || (isEmpty && seat.person)) {
      const circle = drawCircle("Bet", hand.bet);
      circle.classList.toggle("asked", seat.active && isEmpty && !isWagerAsked);
      drawn.lastElementChild?.append(circle);
    }
    return drawn;
  });

  const plate = make("div", "plate", make("h2", "name", seat.name));
  if (seat.detail.length) plate.append(make("p", "detail", seat.detail[0]));
  const drawn = make("div", "seat", make("div", "hands", ...hands));
  if (seat.wagers.length) drawn.append(make("div", "wagers", ...seat.wagers.map(drawWager)));
  drawn.append(plate, drawVerdict(seat));
  drawn.classList.toggle("active", seat.active);
  return drawn;
}

/** @param {Seat} seat */
function drawVerdict({ verdict, result }) {
  // The shortest way to say it that is more than a number.
  const words = [...verdict].reverse().find((way) => /[a-z]/i.test(way)) ?? "";
  return make("p", `verdict ${result ?? ""}`, words.replace("-", "−"));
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
  if (hand.tag) under.append(make("span", `tag ${hand.result ?? ""}`, hand.tag.replace("-", "−")));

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
  if (wager.net) {
    label.append(make("b", "", signedChips(wager.net)));
  } else if (wager.value !== null) {
    label.append(make("b", "", `${signedChips(Math.round(1000 * wager.value) / 10)}%`));
  }
  return make("div", "wager", circle, label);
}
