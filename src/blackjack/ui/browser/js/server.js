// All talk with the server.

import { token } from "./token.js";

const FORBIDDEN = 403;
const RETRY_MS = 1000;
const LOST = "The program does not answer. If it is still running, this page will find it again.";

export class Refused extends Error {
  /**
   * @param {string} reason
   * @param {number} status
   */
  constructor(reason, status = 0) {
    super(reason);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {URLSearchParams | Record<string, string>} fields
 * @param {AbortSignal} [signal]
 */
async function request(path, fields, signal) {
  const body = new URLSearchParams(fields);
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(`/_/${path}`, { method: "POST", headers, body, signal }).catch(
    () => {
      throw new Refused(LOST);
    },
  );
  if (!response.ok) throw new Refused(await response.text(), response.status);
  return response;
}

/**
 * @param {string} action
 * @param {URLSearchParams | Record<string, string>} fields
 */
export async function post(action, fields = {}) {
  return (await request(action, fields)).json();
}

/**
 * The HTML of a page, or of a slow part of one.
 * @param {string} name
 * @param {URLSearchParams} fields
 * @param {AbortSignal} signal
 * @param {(share: number) => void} showProgress
 * @returns {Promise<string>}
 */
export async function load(name, fields, signal, showProgress) {
  const response = await request(`page/${encodeURIComponent(name)}`, fields, signal);
  for await (const line of linesOf(response)) {
    const news = JSON.parse(line);
    if ("error" in news) throw new Refused(news.error);
    if ("html" in news) return news.html;
    showProgress(news.share);
  }
  throw new Refused(LOST);
}

/** @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * Follows the stages for as long as the page is open, and finds the server again if it is lost.
 * @param {(news: Update | JobNews) => void} take
 * @param {(trouble: string) => void} tell
 */
export function watch(take, tell, wasLost = false) {
  const socket = new WebSocket(`ws://${location.host}/_/watch?${new URLSearchParams({ token })}`);
  socket.onopen = () => {
    if (wasLost) tell("");
  };
  socket.onmessage = (message) => take(JSON.parse(message.data));
  socket.onclose = () => setTimeout(retry, RETRY_MS);

  async function retry() {
    try {
      await post("where");
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status === FORBIDDEN) {
        tell(token ? `The program was started again. ${error.message}` : error.message);
        return;
      }
      tell(error.message);
    }
    watch(take, tell, true);
  }
}
