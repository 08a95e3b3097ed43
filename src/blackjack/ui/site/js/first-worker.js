// Runs the app. Whatever a step has changed is saved before the page hears of it.

import { addLibraries, download, STORE_FOLDER, startPython, takeBytes } from "./python.js";
import { SavedFiles } from "./saving.js";

const PATIENCE_MS = 100; // That a request waits for its page, before it is told the progress.
const NOT_SAVED = "What you play now is lost when you close this page, unless you take a backup.";
const FULL = `This browser's storage is full. ${NOT_SAVED}`;
const REFUSED = `This browser refuses to store anything. ${NOT_SAVED}`;

/** @type {any} */
let python;
/** Of the class `Site`, in first_worker.py. @type {any} */
let site;
/** @type {any} */
let runner;
/** @type {SavedFiles | null} */
let savedFiles = null;
/** @type {Promise<void> | null} */
let libraries = null;
/** @type {Worker | null} */
let secondWorker = null;
let isSecondBusy = false;
let storageTrouble = "";
/** @type {Promise<unknown>} */
let lastStep = Promise.resolve();
const jobs = new EventTarget();

self.onmessage = async ({ data }) => {
  try {
    if (data.start) await step(() => start(data.start));
    if ("watch" in data) await step(() => site.watch(data.watch));
    if (data.request) postMessage({ id: data.id, ...(await answer(data.request)) });
  } catch (error) {
    reportFault(error, data.id);
  }
};

/**
 * @param {unknown} error
 * @param {number} [id] Of the request that met it.
 */
function reportFault(error, id) {
  console.error(error);
  const cause = String(error).trim().split("\n").at(-1);
  const reason = site ? `Something went wrong: ${cause}` : "The program could not be started.";
  postMessage(
    id ? { id, refusal: [reason, 500, ""] } : { trouble: `${reason} ${site ? "" : cause}` },
  );
}

/** @param {{ fields: string, database: string, maySave: boolean }} given */
async function start({ fields, database, maySave }) {
  python = await startPython((bytes) => postMessage({ bytes }));
  python.FS.mkdir(STORE_FOLDER);
  if (maySave) {
    const files = new SavedFiles(python.FS, database);
    // If what is there cannot be read, nothing may be written over it.
    await files.restore().then(
      () => {
        savedFiles = files;
      },
      () => tellOfStorage(REFUSED),
    );
  }
  site = python.pyimport("blackjack.ui.site.first_worker").Site(fields);
  runner = site.runner;
}

/**
 * Steps take turns, so that none begins while another is being saved.
 * @template Outcome
 * @param {() => Outcome} act
 * @returns {Promise<Outcome>}
 */
function step(act) {
  const done = lastStep.then(async () => {
    try {
      return await act();
    } finally {
      if (site) await saveAndTell();
    }
  });
  lastStep = done.catch(() => {});
  return done;
}

async function saveAndTell() {
  await savedFiles?.save().then(
    () => tellOfStorage(""),
    (error) => tellOfStorage(error?.name === "QuotaExceededError" ? FULL : REFUSED),
  );
  for (const message of JSON.parse(site.take_messages())) postMessage(message);
  // After a pause, so that a tap that is waiting goes first.
  if (runner.has_job_to_run) setTimeout(runJob);
  if (!isSecondBusy) handOverSum();
}

/** @param {string} trouble */
function tellOfStorage(trouble) {
  if (trouble !== storageTrouble) postMessage({ trouble });
  storageTrouble = trouble;
}

async function runJob() {
  await step(() => runner.has_job_to_run && runner.run_next_job()).catch(reportFault);
  if (!runner.has_job_to_run) jobs.dispatchEvent(new Event("ran"));
}

/** @param {{ action: string, fields: string, person: string }} request */
async function answer({ action, fields, person }) {
  await lastStep;
  if (site.needs_libraries(action)) await fetchLibraries();
  const reply = await step(() => {
    if (action === "import") savedFiles?.forget();
    return JSON.parse(site.handle(action, fields, person));
  });
  const job = reply.response?.job;
  if (!job) return reply;
  await new Promise((resolve) => {
    jobs.addEventListener("ran", resolve, { once: true, signal: AbortSignal.timeout(PATIENCE_MS) });
    setTimeout(resolve, PATIENCE_MS);
  });
  const again = JSON.stringify({ job: String(job) });
  return step(() => JSON.parse(site.handle("job", again, person)));
}

function fetchLibraries() {
  libraries ??= download("libraries.zip").then(
    (archive) => addLibraries(python, archive),
    (error) => {
      libraries = null; // The next request tries again.
      throw error;
    },
  );
  return libraries;
}

function handOverSum() {
  const work = runner.next_sum();
  if (runner.has_job_to_run) setTimeout(runJob); // It may have passed over some.
  if (!work) return;
  isSecondBusy = true;
  secondWorker ??= startSecondWorker();
  secondWorker.postMessage(takeBytes(work));
}

function startSecondWorker() {
  const worker = new Worker(new URL("second-worker.js", import.meta.url), { type: "module" });
  /** @param {{ share?: number, outcome?: Uint8Array, failure?: string }} news */
  function take({ share, outcome, failure }) {
    if (worker !== secondWorker) return;
    if (outcome) {
      isSecondBusy = false;
      runner.take_outcome(outcome);
      return;
    }
    if (failure) runner.take_failure(failure.trim().split("\n").at(-1));
    if (failure || !runner.goes_on(share)) {
      worker.terminate();
      secondWorker = null;
      isSecondBusy = false;
    }
  }
  worker.onmessage = async ({ data }) => {
    if (data.outcome) await fetchLibraries().catch(reportFault); // An answer may hold their arrays.
    step(() => take(data)).catch(reportFault);
  };
  worker.onerror = () => step(() => take({ failure: "its worker could not be started" }));
  return worker;
}
