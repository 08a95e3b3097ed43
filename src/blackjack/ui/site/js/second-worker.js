// Does one slow sum at a time. It hears nothing meanwhile, so to stop a sum is to end the worker.

import { addLibraries, download, startPython, takeBytes } from "./python.js";

const BETWEEN_NEWS_MS = 100;
const started = start();

async function start() {
  const [python, libraries] = await Promise.all([startPython(), download("libraries.zip")]);
  addLibraries(python, libraries);
  return python.runPython(`
from blackjack.ui.site.second_worker import do_work
lambda work, progress: do_work(work.to_bytes(), progress)`);
}

self.onmessage = async ({ data: work }) => {
  let untold = 0;
  let toldAt = 0;
  /** @param {number} share */
  function progress(share) {
    untold += share;
    if (performance.now() - toldAt < BETWEEN_NEWS_MS) return;
    postMessage({ share: untold });
    untold = 0;
    toldAt = performance.now();
  }
  try {
    const doWork = await started;
    postMessage({ outcome: takeBytes(doWork(work, progress)) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
