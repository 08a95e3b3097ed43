// Cards that are picked, not typed. A hidden field holds them as text, such as "T 6" or "QH 5S".

import { cardName, drawCard } from "./cards.js";
import { find, findAll, make, makeButton } from "./dom.js";

const VALUES = [..."A23456789T"];
const RANKS = [..."A23456789TJQK"];
const SUITS = [
  { suit: "S", name: "Spades", symbol: "♠" },
  { suit: "H", name: "Hearts", symbol: "♥" },
  { suit: "D", name: "Diamonds", symbol: "♦" },
  { suit: "C", name: "Clubs", symbol: "♣" },
];

const dialog = make("dialog", "card-choice");
dialog.setAttribute("aria-labelledby", "card-choice-title");
document.body.append(dialog);
addEventListener("hashchange", () => dialog.close());

/** @param {HTMLElement} within */
export function startCardPickers(within) {
  findAll(".picker", within).forEach(startPicker);
}

/** @param {HTMLElement} picker */
function startPicker(picker) {
  const field = /** @type {HTMLInputElement} */ (find("input", picker));
  const row = find(".picked", picker);
  const label = find(".label", picker).textContent ?? "";
  const [least, most] = [Number(picker.dataset.least), Number(picker.dataset.most)];
  const hasSuits = "suits" in picker.dataset;
  const cards = field.value.split(" ").filter(Boolean);

  function draw() {
    const buttons = cards.map((text, place) => {
      const button = cardButton(text, place, () => change(place));
      button.prepend(make("span", "unseen", `${label}: `));
      return button;
    });
    if (cards.length < most) {
      const adder = makeButton("+", add, "add-card");
      adder.ariaLabel = `${label}: add a card`;
      buttons.push(adder);
    }
    row.replaceChildren(...buttons);
  }

  function save() {
    field.value = cards.join(" ");
    draw();
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * The button that opened the dialog has been drawn anew, so the browser cannot go back to it.
   * @param {number} place
   */
  function closeAt(place) {
    dialog.close();
    const buttons = findAll("button", row);
    (buttons[place] ?? buttons.at(-1))?.focus({ preventScroll: true });
  }

  /** @param {number} place */
  function change(place) {
    /** @param {...string} others */
    function replaceBy(...others) {
      cards.splice(place, 1, ...others);
      save();
      closeAt(place);
    }
    const actions = [makeButton("Cancel", () => closeAt(place))];
    if (cards.length > least) actions.push(makeButton("Remove", () => replaceBy()));
    ask(label, hasSuits, replaceBy, actions);
  }

  function add() {
    const takesMany = least === 0; // Cards seen come by the handful.
    const tally = make("span", "quiet");
    tally.role = "status";
    /** @param {string} text */
    function take(text) {
      cards.push(text);
      save();
      tally.textContent = `${cards.length} picked`;
      if (!takesMany || cards.length === most) closeAt(cards.length);
    }
    const actions = [makeButton(takesMany ? "Done" : "Cancel", () => closeAt(cards.length))];
    if (takesMany && cards.length) {
      const clear = makeButton("Remove all", () => {
        cards.length = 0;
        save();
        closeAt(0);
      });
      actions.push(clear);
    }
    ask(label, hasSuits, take, [...actions, tally]);
  }

  draw();
}

/**
 * A card with no suit is drawn in one all the same, which goes by its place.
 * @param {string} text
 * @param {number} place
 * @param {() => void} press
 */
function cardButton([rank, suit], place, press) {
  const card = { rank, suit: suit ?? "SHCD"[place % 4] };
  const button = makeButton("", press, "card-button");
  const face = drawCard(card);
  if (!suit) face.ariaLabel = cardName(card).split(" of ")[0];
  button.append(face);
  return button;
}

/**
 * @param {string} title
 * @param {boolean} hasSuits
 * @param {(text: string) => void} take
 * @param {HTMLElement[]} actions
 */
function ask(title, hasSuits, take, actions) {
  const heading = make("h2", "", title);
  heading.id = "card-choice-title";
  const choices = make("div", "card-choices");

  /** @param {string[]} texts */
  function offer(texts) {
    choices.replaceChildren(...texts.map((text, at) => cardButton(text, at, () => take(text))));
  }

  const suits = (hasSuits ? SUITS : []).map(({ suit, name, symbol }) => {
    const button = makeButton(symbol, () => {
      for (const each of suits) each.ariaPressed = String(each === button);
      offer(RANKS.map((rank) => rank + suit));
    });
    button.ariaLabel = name;
    return button;
  });
  if (hasSuits) {
    suits[0].click();
  } else {
    offer(VALUES);
  }
  const suitRow = make("div", "suits", ...suits);
  dialog.replaceChildren(heading, suitRow, choices, make("div", "actions", ...actions));
  dialog.showModal();
}
