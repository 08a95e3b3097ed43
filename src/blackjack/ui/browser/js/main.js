// Starts the page, and shows whatever its address names.

import { listenToBackups } from "./backups.js";
import { alertOf } from "./dom.js";
import { listenToDownloads } from "./download.js";
import { hideFlow, showFlow, take } from "./flow.js";
import { listenToForms } from "./forms.js";
import { haveSeatsChanged, listenToWaking } from "./friends.js";
import { isGuest } from "./guest.js";
import { listenToKeys } from "./keys.js";
import { hidePage, listenToLinks, showPage } from "./pages.js";
import { listenToPeople, showPeople } from "./people.js";
import { post, watch } from "./server.js";
import { defineStrategyForm } from "./strategy.js";

const FLOWS = ["table", "training"];
let lastPage = "";

async function route() {
  const [name, query] = location.hash.replace(/^#\/?/, "").split("?");
  if (name === "" || name === "play") {
    const asked = location.hash;
    const { go } = await post("where");
    if (location.hash === asked) location.replace(go);
  } else if (isGuest && name === "tables") {
    location.replace("#/seat"); // Only the host chooses a table.
  } else if (FLOWS.includes(name)) {
    hidePage();
    showFlow(name, lastPage);
  } else {
    hideFlow();
    lastPage = location.hash;
    await showPage(name, new URLSearchParams(query));
  }
}

function routeOrAlert() {
  Promise.all([route(), showPeople()]).catch((error) => alertOf(error.message));
}

/** @param {Update | JobNews} news */
function takeNews(news) {
  take(news);
  if (!haveSeatsChanged(news)) return;
  if (document.querySelector("[data-follows-seats]")) {
    routeOrAlert();
  } else {
    showPeople().catch((error) => alertOf(error.message)); // A guest may have the host's name now.
  }
}

document.body.classList.toggle("guest", isGuest);
addEventListener("hashchange", routeOrAlert);
listenToKeys();
listenToForms();
listenToLinks();
listenToPeople();
listenToDownloads();
listenToBackups();
listenToWaking();
defineStrategyForm();
watch(takeNews, alertOf);
routeOrAlert();
