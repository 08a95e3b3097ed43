// The form for a person's own chart or index list. What they paste or choose is too long for an
// address, so the tab keeps it, through a reload and Back.

import { alertOf, find } from "./dom.js";
import { keep, recall } from "./storage.js";

/** The file is in base64. It is read in place of the text, for as long as it has a name. */
const given = { text: "", file: "", file_name: "" };
Object.assign(given, JSON.parse(recall("strategy", "sessionStorage") || "{}"));

/** @param {Partial<typeof given>} changes */
function change(changes) {
  Object.assign(given, changes);
  const isKept = keep("strategy", JSON.stringify(given), "sessionStorage");
  // A file may be too big to keep. A reload must not bring back an older one in its place.
  if (!isKept) keep("strategy", "", "sessionStorage");
}

class StrategyForm extends HTMLElement {
  connectedCallback() {
    const text = /** @type {HTMLTextAreaElement} */ (find("textarea", this));
    const picker = /** @type {HTMLInputElement} */ (find("[type=file]", this));
    text.value = given.text;
    // One character or byte past its limit is enough for the reader to refuse it, and say why.
    text.addEventListener("input", () => {
      change({ text: text.value.slice(0, Number(this.dataset.mostCharacters) + 1) });
    });
    picker.addEventListener("change", () => {
      if (picker.files?.length) this.takeFile(picker.files[0]);
      picker.value = ""; // So that the same file can be chosen again, once it is mended.
    });
    find(".choose-file", this).addEventListener("click", () => picker.click());
    find(".remove-file", this).addEventListener("click", () => {
      change({ file: "", file_name: "" });
      this.querySelector("[data-load]")?.replaceChildren();
      this.showFile();
      text.focus();
    });
    this.showFile();
    this.giveToReading();
  }

  /** @param {File} file */
  async takeFile(file) {
    try {
      const start = file.slice(0, Number(this.dataset.mostBytes) + 1);
      change({ file: await inBase64(start), file_name: file.name });
    } catch {
      alertOf(`${file.name} could not be opened.`);
      return;
    }
    this.querySelector("form")?.requestSubmit();
  }

  showFile() {
    const hasFile = Boolean(given.file_name);
    find(".file-name", this).textContent = given.file_name;
    find(".choose-file", this).textContent = hasFile ? "Choose another" : "Or choose a file";
    for (const part of [".file-name", ".remove-file"]) find(part, this).hidden = !hasFile;
    for (const part of [".pasting", ".file-kinds"]) find(part, this).hidden = hasFile;
  }

  /** The page's slow part is fetched next, with these among its fields. */
  giveToReading() {
    const reading = this.querySelector("[data-load]");
    if (!(reading instanceof HTMLElement)) return;
    const { text, file, file_name } = given;
    const fields = file_name
      ? new URLSearchParams({ file, file_name })
      : new URLSearchParams({ text });
    reading.dataset.load += `&${fields}`;
  }
}

/**
 * In the alphabet that needs no escapes in a form.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = reject;
    reader.onload = () => {
      const [, data = ""] = String(reader.result).split("base64,");
      resolve(data.replaceAll("+", "-").replaceAll("/", "_"));
    };
    reader.readAsDataURL(file);
  });
}

export function defineStrategyForm() {
  customElements.define("strategy-form", StrategyForm);
}
