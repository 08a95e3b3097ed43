// Starts the page, and shows whatever its address names.

import { alertOf } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { hidePage, listenToForms, showPage } from "./pages.js";
import { post, watch } from "./server.js";
import { hideStage, showStage, take } from "./stage.js";

const STAGES = ["table", "training"];
let lastPage = "";

async function route() {
  const [name, query] = location.hash.replace(/^#\/?/, "").split("?");
  if (name === "" || name === "play") {
    const asked = location.hash;
    const { go } = await post("where");
    if (location.hash === asked) location.replace(go);
  } else if (STAGES.includes(name)) {
    hidePage();
    showStage(name, lastPage);
  } else {
    hideStage();
    lastPage = location.hash;
    await showPage(name, new URLSearchParams(query));
  }
}

function routeOrAlert() {
  route().catch((error) => alertOf(error.message));
}

addEventListener("hashchange", routeOrAlert);
listenToKeys();
listenToForms();
watch(take, alertOf);
routeOrAlert();
