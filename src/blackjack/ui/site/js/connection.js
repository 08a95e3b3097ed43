// In the site, this takes the place of the browser's server.js: the app is in a worker.

import { alertOf, find } from "../../browser/js/dom.js";
import { chosenPerson } from "../../browser/js/person.js";
import { Refused } from "../../browser/js/refused.js";
import { followUpdates, noteFlow } from "./updates.js";

export { Refused };

const NAME = `blackjack ${new URL("../../..", import.meta.url).pathname}`; // By the site's path.
const MOMENT_MS = 700; // After a reload, the page that was here takes a moment to let go.
const OTHER_TAB = "Blackjack is open in another tab. This one takes over when you close that.";
const NOT_SECURE = "This address does not start with https, so the browser saves nothing here.";

const worker = new Worker(new URL("first-worker.js", import.meta.url), { type: "module" });
const bar = /** @type {HTMLProgressElement} */ (find("#loading progress"));
/** By request. @type {Map<number, (reply: any) => void>} */
const waiting = new Map();
let lastId = 0;
/** @type {(news: Update | JobNews) => void} */
let takeNews = () => {};

const started = start();

async function start() {
  const maySave = await takeTurn();
  const fields = JSON.stringify(Object.fromEntries(new URLSearchParams(location.search)));
  worker.postMessage({ start: { fields, database: NAME, maySave } });
}

/** Two tabs would overwrite each other's store. Gives whether this one may save. */
async function takeTurn() {
  if (!navigator.locks) {
    alertOf(NOT_SECURE);
    return false;
  }
  const words = find("#loading p");
  const usual = words.textContent;
  const timer = setTimeout(() => {
    words.textContent = OTHER_TAB;
    bar.hidden = true;
  }, MOMENT_MS);
  await new Promise((resolve) => {
    // The lock is held until the tab closes. Where locks are refused, storage is too.
    const hold = () => new Promise(() => resolve(true));
    navigator.locks.request(NAME, hold).catch(resolve);
  });
  clearTimeout(timer);
  words.textContent = usual;
  bar.hidden = false;
  return true;
}

worker.onerror = () => alertOf("The program could not be started. This browser may be too old.");
worker.onmessage = ({ data }) => {
  if (data.bytes) bar.value += data.bytes;
  if ("trouble" in data) alertOf(data.trouble);
  if (data.news) {
    noteFlow(data.news);
    takeNews(data.news);
  }
  if (data.id) {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  }
};

/**
 * @param {string} action
 * @param {URLSearchParams | Record<string, string>} fields
 * @param {string} person
 */
export async function post(action, fields = {}, person = chosenPerson) {
  await started;
  const id = ++lastId;
  const named = fields instanceof URLSearchParams ? Object.fromEntries(fields) : fields;
  const texts = Object.entries(named).map(([name, value]) => [name, String(value)]);
  const request = { action, fields: JSON.stringify(Object.fromEntries(texts)), person };
  worker.postMessage({ id, request });
  const reply = await new Promise((resolve) => waiting.set(id, resolve));
  finishLoading();
  if (reply.refusal) throw new Refused(reply.refusal[0], reply.refusal[1], reply.refusal[2]);
  return reply.response;
}

/** @param {(news: Update | JobNews) => void} take */
export async function watch(take) {
  takeNews = take;
  await started;
  worker.postMessage({ watch: chosenPerson });
}

addEventListener("personchange", (event) => {
  event.preventDefault();
  /** @type {HTMLDialogElement} */ (find("#people")).close();
  worker.postMessage({ watch: chosenPerson });
  dispatchEvent(new Event("hashchange")); // The page in view is drawn anew.
});

async function finishLoading() {
  const loading = find("#loading");
  if (loading.hidden) return;
  loading.hidden = true;
  followUpdates();
  const isLasting = await navigator.storage?.persist?.().catch(() => false);
  document.body.classList.toggle("not-lasting", !isLasting);
}
