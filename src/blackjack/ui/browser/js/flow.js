// Shows a flow: paces its frames, draws its scene, and sends its answers.

import { drawMarkedCards } from "./cards.js";
import { drawDock, drawRemarks, drawWayOut, lockDock, showWords } from "./dock.js";
import { alertOf, find } from "./dom.js";
import { drawFelt, isOwn } from "./felt.js";
import { fit } from "./fit.js";
import { flashCards } from "./flash.js";
import { drawSeatButtons } from "./friends.js";
import { moveCards } from "./motion.js";
import { markSection } from "./sections.js";
import { post, Refused } from "./server.js";
import { playSound } from "./sound.js";
import { feltWords, say } from "./speech.js";
import { drawTools } from "./tools.js";

const CONFLICT = 409;
const PATIENCE_MS = 300; // A shorter wait is not worth a word.
/** For each flow: its section, and where to go once it is over. */
const FLOWS = /** @type {Record<string, Record<string, string>>} */ ({
  table: { section: "play", back: "Choose a table", address: "#/tables" },
  training: { section: "learn", back: "Continue", address: "#/course" },
});

const flow = find("#flow");
const felt = find("#felt");
const sheet = find("#sheet");
const panels = find("#panels");

/** For each flow. @type {Record<string, Update>} */
const latest = {};
let shown = ""; // The flow in view, if one is.
let wayBack = "";
let asked = 0; // The number of the question that is drawn.
let wasWaiting = false; // Whether that question was for others.
let drawnFelt = "";
let drawnSheet = "";
/** @type {Frame[]} */
let frames = [];
/** @type {string[]} */
let messages = [];
let isPacing = false;
let timer = 0;

new ResizeObserver(() => felt.hidden || fit(felt)).observe(felt);
felt.addEventListener("click", skipFrames);

/**
 * @param {string} name
 * @param {string} cameFrom The page that was in view before, if one was.
 */
export function showFlow(name, cameFrom) {
  hideFlow();
  shown = name;
  wayBack = (name === "training" && cameFrom) || FLOWS[name].address;
  if (latest[name]) draw(false);
}

export function hideFlow() {
  clearTimeout(timer);
  flow.hidden = true;
  flow.classList.remove("pacing");
  shown = drawnFelt = drawnSheet = "";
  frames = [];
  messages = [];
  asked = 0;
  isPacing = false;
}

/**
 * An update that comes with a reply may overtake older news, which is then passed over.
 * @param {Update | JobNews} news
 */
export function take(news) {
  if ("progress" in news) {
    const { words, share } = news.progress;
    if (news.flow === shown) showWords(`${words} ${Math.round(100 * share)}%`);
    return;
  }
  const before = latest[news.flow];
  if (news.warnings?.length) alertOf(news.warnings.join(" "));
  if (before && news.version <= before.version) return;
  latest[news.flow] = news;
  if (news.flow !== shown) return;

  if (news.messages?.length || news.prompt?.number !== before?.prompt?.number) {
    messages = news.messages ?? [];
  }
  if (!document.hidden && !flow.hidden) frames.push(...(news.frames ?? []));
  if (!isPacing) nextFrame();
}

/** After the last frame comes the scene. */
function nextFrame() {
  const frame = frames.shift();
  isPacing = Boolean(frame);
  if (!frame) {
    draw(!flow.hidden);
    return;
  }
  clearTimeout(timer);
  lockDock(true);
  showWords(frame.words);
  flow.classList.add("pacing");
  showFelt(frame.felt, true);
  timer = setTimeout(nextFrame, 1000 * frame.seconds);
}

function skipFrames() {
  if (!isPacing) return;
  clearTimeout(timer);
  frames = [];
  nextFrame();
}

/** @param {boolean} isNews */
function draw(isNews) {
  const update = latest[shown];
  const hasNothingToShow = update.prompt?.kind === "over" && !update.has_ending && !update.felt;
  if (!update.prompt || hasNothingToShow) {
    location.replace(wayBack);
    return;
  }
  flow.hidden = false;
  flow.classList.remove("pacing");
  markSection(FLOWS[shown].section, update.title);
  flow.dataset.flow = shown;
  drawTools(update, { hint: () => answer("hint"), showAids, finish });
  if (update.prompt.kind === "wait" && asked) {
    waitForJob(update);
    return;
  }

  drawPanels(update.panels);
  drawRemarks(update, messages);
  if (update.sheet || !update.felt) {
    showSheet(update.sheet);
  } else {
    showFelt(update.felt, isNews);
  }
  drawSeatButtons(update.seat_buttons);
  const isWaiting = update.prompt.kind === "others";
  if (isWaiting) showWords(update.prompt.words);
  if (update.prompt.number !== asked || isWaiting !== wasWaiting) {
    wasWaiting = isWaiting;
    openQuestion(update, isNews);
  } else if (messages.length) {
    say(...messages);
  }
}

/**
 * Most jobs take a moment, and what was there stays until they are done.
 * @param {Update} update
 */
function waitForJob(update) {
  lockDock(true);
  clearTimeout(timer);
  timer = setTimeout(() => {
    asked = 0;
    draw(false);
  }, PATIENCE_MS);
  drawRemarks(update, messages);
}

/**
 * @param {Update} update
 * @param {boolean} isNews
 */
function openQuestion(update, isNews) {
  const { prompt, felt: table, mark } = update;
  clearTimeout(timer);
  asked = prompt.number;
  if (prompt.kind === "over") {
    drawWayOut(FLOWS[shown].back, wayBack);
  } else {
    drawDock(update, answer);
  }
  if (prompt.kind === "wait") showWords("One moment…");

  const scene = table && !update.sheet ? feltWords(table) : sheet.innerText;
  say(find("#remarks").innerText, scene, ...update.results, prompt.words);
  const own = table?.seats.filter((seat) => !update.own?.length || isOwn(seat, update.own));
  const results = own?.map((seat) => seat.result) ?? [];
  if (isNews && (mark?.right || results.includes("win"))) {
    playSound("good");
  } else if (isNews && (mark || results.includes("lose"))) {
    playSound("bad");
  }

  if (update.flash) {
    flashCards(update.flash, find(".flash", sheet), () => answer(""));
  } else if (prompt.seconds) {
    timer = setTimeout(() => answer(""), 1000 * prompt.seconds);
  }
}

/**
 * @param {Felt} table
 * @param {boolean} isNews
 */
function showFelt(table, isNews) {
  felt.hidden = false;
  sheet.hidden = true;
  drawnSheet = "";
  const { own } = latest[shown];
  const described = JSON.stringify([table, own]);
  if (described === drawnFelt) return;
  drawnFelt = described;
  drawFelt(felt, table, own);
  // Another's bet has drawn the felt anew, without the stake that is being put together here.
  if (latest[shown].prompt.number === asked) {
    document.querySelector("#dock .amount")?.dispatchEvent(new Event("input"));
  }
  moveCards(felt, isNews);
}

/** @param {string} html */
function showSheet(html) {
  felt.hidden = true;
  sheet.hidden = false;
  if (html === drawnSheet) return;
  drawnSheet = html;
  sheet.innerHTML = html; // The server's templates have escaped every value.
  sheet.scrollTop = 0;
  drawMarkedCards(sheet);
}

/** @param {string} html */
function drawPanels(html) {
  panels.hidden = !html;
  panels.innerHTML = html;
  panels.querySelector(".pointed")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} typed */
async function answer(typed) {
  if (isPacing) return;
  const number = asked;
  lockDock(true);
  const reply = await send("answer", { answer: typed, number: String(number) });
  const isStillAsked = shown && (reply ?? latest[shown].prompt).number === number;
  if (isStillAsked && !isPacing) lockDock(false);
}

function finish() {
  send("finish", { number: String(latest[shown].prompt.number) });
}

/** @param {string[]} names */
function showAids(names) {
  send("aids", { aids: names.join(" ") });
}

/**
 * @param {string} action
 * @param {Record<string, string>} fields
 */
async function send(action, fields) {
  try {
    return await post(action, { flow: shown, ...fields });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const wasLate = error.status === CONFLICT; // Another page answered first, and this follows it.
    if (wasLate || !shown) return;
    messages = [error.message];
    drawRemarks(latest[shown], messages);
    say(error.message);
  }
}
