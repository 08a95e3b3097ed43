// A guest's page is one that was opened by an invitation. That stays in its address, so it never
// takes the place of the host's token in the same browser.

import { keep, recall } from "./storage.js";

const invitation = new URLSearchParams(location.search).get("invitation") ?? "";

export const isGuest = Boolean(invitation);

/** The invitation, a dot, and the key by which this browser keeps its seat. */
export function guestToken() {
  if (invitation.includes(".")) return invitation;
  const key = recall("guest") || crypto.getRandomValues(new Uint32Array(4)).join("-");
  const token = `${invitation}.${key}`;
  // Where storage is blocked, a reload can find the key only in the address.
  if (!keep("guest", key)) history.replaceState(null, "", `?invitation=${token}${location.hash}`);
  return token;
}
