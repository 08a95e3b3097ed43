// The bar above the felt: the title, the aids, a hint and the help.

import { find, giveKey, make, makeButton } from "./dom.js";
import { isGuest } from "./guest.js";

const help = /** @type {HTMLDialogElement} */ (find("#help"));
find("#close-help").addEventListener("click", () => help.close());

const quitDialog = /** @type {HTMLDialogElement} */ (find("#quit"));
find("#stay").addEventListener("click", () => quitDialog.close());
addEventListener("hashchange", () => quitDialog.close());

/** @typedef {{ hint(): void, showAids(names: string[]): void, finish(): void }} Tools */

/**
 * @param {Update} update
 * @param {Tools} tools
 */
export function drawTools(update, tools) {
  const isTable = update.flow === "table";
  find("#flow-title").replaceChildren(isTable ? linkToTables(update.title) : update.title);
  find("#flow-status").textContent = update.status;
  const progress = /** @type {HTMLProgressElement} */ (find("#flow-progress"));
  progress.hidden = update.share_done === null;
  progress.value = update.share_done ?? 0;

  const buttons = [];
  if (update.prompt.kind !== "over") {
    if (update.gives_hints) buttons.push(tool("Hint", "i", tools.hint));
    buttons.push(...update.aids.map((aid) => aidButton(aid, update.aids, tools)));
    if (!isTable) buttons.push(tool("Quit", "", () => quit(update.quit_question, tools.finish)));
    const helper = tool("?", "?", () => showHelp(update.help));
    helper.ariaLabel = "Help";
    buttons.push(helper);
  }
  const place = find("#tools");
  const focused = place.contains(document.activeElement) ? document.activeElement : null;
  place.replaceChildren(...buttons);
  buttons.find((button) => button.textContent === focused?.textContent)?.focus();
}

/** @param {string} title */
function linkToTables(title) {
  const link = make("a", "", title);
  link.href = "#/tables";
  link.title = isGuest ? "Your seat" : "Choose another table";
  return link;
}

/**
 * @param {string} label
 * @param {string} key
 * @param {() => void} use
 */
function tool(label, key, use) {
  const button = makeButton(label, (event) => {
    // After a click, Enter should still deal, and not press this again.
    if (event.detail) find("#dock").focus({ preventScroll: true });
    use();
  });
  giveKey(button, key);
  return button;
}

/**
 * @param {Aid} aid
 * @param {Aid[]} aids
 * @param {Tools} tools
 */
function aidButton(aid, aids, tools) {
  const others = aids.filter((each) => each.is_open && each !== aid).map((each) => each.name);
  const label = aid.name[0].toUpperCase() + aid.name.slice(1);
  const wanted = aid.is_open ? others : [...others, aid.name];
  const button = tool(label, aid.key, () => tools.showAids(wanted));
  button.ariaPressed = String(aid.is_open);
  return button;
}

/**
 * @param {string} question Is asked first, if there is one.
 * @param {() => void} finish
 */
export function quit(question, finish) {
  if (!question) {
    finish();
    return;
  }
  find("#quit-question").textContent = question;
  find("#really-quit").onclick = () => {
    quitDialog.close();
    finish();
  };
  quitDialog.showModal();
}

/** @param {string} text */
function showHelp(text) {
  find("#help-text").replaceChildren(...text.split("\n").map((line) => make("p", "", line)));
  help.showModal();
  help.scrollTop = 0;
}
