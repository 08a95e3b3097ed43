// Installs the site for use offline, and takes a new version when no hand is open.

import { find } from "../../browser/js/dom.js";

const SERVICE_WORKER = new URL("../../../service-worker.js", import.meta.url);
const offer = find("#update");
/** The flows in which something is under way. @type {Set<string>} */
const busy = new Set();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {Update | JobNews} news */
export function noteFlow(news) {
  if ("progress" in news) return;
  const kind = news.prompt?.kind ?? "over";
  const isBetweenHands = news.flow === "table" && (kind === "play" || !news.felt);
  if (kind === "over" || isBetweenHands) {
    busy.delete(news.flow);
  } else {
    busy.add(news.flow);
  }
  showOffer();
}

function isUpdateDue() {
  // At the first visit the worker waits only for a moment, and there is nothing to replace.
  return Boolean(registration?.waiting && navigator.serviceWorker.controller) && busy.size === 0;
}

function showOffer() {
  offer.hidden = !isUpdateDue();
}

function takeUpdate() {
  if (isUpdateDue()) registration?.waiting?.postMessage("take over");
}

export async function followUpdates() {
  try {
    registration = await navigator.serviceWorker.register(SERVICE_WORKER);
  } catch {
    return; // The site works all the same, but only with a connection.
  }
  takeUpdate(); // Nothing has been typed yet, so there is no need to ask.
  find("button", offer).addEventListener("click", takeUpdate);
  const follow = () => registration?.installing?.addEventListener("statechange", showOffer);
  registration.addEventListener("updatefound", follow);
  follow();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => registration?.update().catch(() => {}));
}

// The old version's files are gone once a new one has taken over, in this tab or another.
let hasVersion = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (hasVersion) location.reload();
  hasVersion = true;
});
