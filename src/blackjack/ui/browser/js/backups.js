// Saves a whole store as a file and, in the site, brings one in.

import { find } from "./dom.js";
import { save } from "./download.js";
import { post, Refused } from "./server.js";

const MOST_MEGABYTES = 100; // A phone could not hold the copies that an import makes of more.

export function listenToBackups() {
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("[data-backups] button");
    if (button instanceof HTMLButtonElement) showOutcome(exportBackup(button.value));
  });
  document.addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.id !== "backup-file" || !input.files?.length) return;
    showOutcome(importBackup(input.files[0]));
    input.value = ""; // So that the same file can be chosen again.
  });
}

/** @param {Promise<string>} outcome */
async function showOutcome(outcome) {
  const status = find("[data-backups] [role=status]");
  status.className = "";
  status.textContent = "One moment…";
  try {
    status.textContent = await outcome;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    status.className = "problem";
    status.textContent = error.message;
  }
}

/** @param {string} kept The name of a store that an import replaced, or none for the store. */
async function exportBackup(kept) {
  const { name, content } = await post("backup", { name: kept });
  const text = atob(content);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  save(new Blob([bytes], { type: "application/octet-stream" }), name);
  return `Downloaded as ${name}.`;
}

/** @param {File} file */
async function importBackup(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Refused(`That file is over ${MOST_MEGABYTES} MB, so nothing was changed.`);
  }
  await post("import", { name: file.name, content: await asBase64(file) });
  location.hash = "#/games?everyone=yes";
  return "Imported.";
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Refused("That file cannot be read."));
    reader.readAsDataURL(file);
  });
}
