// Saves the history as a file. A link cannot send the token, so the file is fetched in parts.

import { find, make } from "./dom.js";
import { post, Refused } from "./server.js";

/** @type {Record<string, string>} */
const MEDIA_TYPES = { csv: "text/csv", jsonl: "application/jsonl" };
const TIME_TO_SAVE_MS = 60_000;

export function listenToDownloads() {
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("[data-download] button");
    if (button instanceof HTMLButtonElement) download(button);
  });
}

/** @param {HTMLButtonElement} button Its value is the kind of file. */
async function download(button) {
  if (button.ariaDisabled === "true") return;
  const place = /** @type {HTMLElement} */ (button.closest("[data-download]"));
  const status = find("[role=status]", place);
  const fields = new URLSearchParams(place.dataset.download);
  fields.set("kind", button.value);
  const parts = [];
  const warnings = [];
  let games = 0;
  let nextGame = 0;

  button.ariaDisabled = "true";
  try {
    while (nextGame !== null) {
      fields.set("from", String(nextGame));
      const part = await post("download", fields);
      parts.push(new Blob([part.text]));
      warnings.push(...part.warnings);
      games += part.games;
      nextGame = part.next_game;
      status.textContent = `${gameCount(games)} so far…`;
    }
    const name = `blackjack-history.${button.value}`;
    save(new Blob(parts, { type: MEDIA_TYPES[button.value] }), name);
    status.textContent = [`Downloaded ${gameCount(games)} as ${name}.`, ...warnings].join(" ");
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    status.textContent = `Nothing was downloaded. ${error.message}`;
  } finally {
    button.ariaDisabled = null;
  }
}

/** @param {number} games */
function gameCount(games) {
  return games === 1 ? "1 game" : `${games.toLocaleString("en-US")} games`;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function save(file, name) {
  const link = make("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_SAVE_MS);
}
