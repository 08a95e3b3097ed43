// Small helpers for making and finding elements. Text is only ever added as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page lacks ${selector}.`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} press
 * @param {string} className
 */
export function makeButton(label, press, className = "") {
  const button = make("button", className, label);
  button.type = "button";
  button.addEventListener("click", press);
  return button;
}

/**
 * Gives a button a key. The style sheet draws it, and the label keeps it out of the button's name.
 * @param {HTMLElement} button
 * @param {string} key
 */
export function giveKey(button, key) {
  if (!key) return;
  button.dataset.key = key;
  button.ariaLabel = button.textContent;
  button.setAttribute("aria-keyshortcuts", key);
}

/** @param {number} amount */
export function chips(amount) {
  return amount.toLocaleString("en-US", { maximumFractionDigits: 2 });
}

/** @param {number} amount */
export function signedChips(amount) {
  return amount > 0 ? `+${chips(amount)}` : chips(amount).replace("-", "−");
}

/**
 * A line above every page, for what has gone wrong. No text takes it away.
 * @param {string} text
 */
export function alertOf(text) {
  const alert = find("#alert");
  alert.replaceChildren();
  if (text) {
    const dismiss = makeButton("Dismiss", () => alertOf(""));
    alert.append(make("span", "", text), dismiss);
  }
}
