// All talk with the server. The site has ui/site/connection.js in place of this file.

import { isGuest } from "./guest.js";
import { chosenPerson } from "./person.js";
import { Refused } from "./refused.js";
import { token } from "./token.js";

const FORBIDDEN = 403;
const RETRY_MS = 1000;
const LOST = "The program does not answer. If it is still running, this page will find it again.";

const caller = { person: chosenPerson, tab: Math.random().toString(36) };

export { Refused };

/**
 * @param {string} action
 * @param {URLSearchParams | Record<string, string>} fields
 * @param {string} person
 */
export async function post(action, fields = {}, person = caller.person) {
  const address = `/_/${action}?${new URLSearchParams({ ...caller, person })}`;
  const body = new URLSearchParams(fields);
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(address, { method: "POST", headers, body }).catch(() => {
    throw new Refused(LOST);
  });
  if (!response.ok) {
    const field = response.headers.get("Field-At-Fault") ?? "";
    throw new Refused(await response.text(), response.status, field);
  }
  return response.json();
}

/**
 * Follows the flows for as long as the page is open, and finds the server again if it is lost.
 * @param {(news: Update | JobNews) => void} take
 * @param {(trouble: string) => void} tell
 */
export function watch(take, tell, wasLost = false) {
  const query = new URLSearchParams({ ...caller, token });
  const socket = new WebSocket(`ws://${location.host}/_/watch?${query}`);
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
        tell(token && !isGuest ? `The program was started again. ${error.message}` : error.message);
        return;
      }
      tell(error.message);
    }
    watch(take, tell, true);
  }
}
