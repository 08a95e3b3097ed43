// The secret that lets this page in. It comes in the printed address.

import { guestToken, isGuest } from "./guest.js";
import { keep, recall } from "./storage.js";

/**
 * It is read once. So a page that is left over from an earlier start of the program is refused,
 * even after another tab has stored the new token, and cannot play a hand that it does not show.
 */
export const token = isGuest ? guestToken() : takeToken();

function takeToken() {
  const given = new URLSearchParams(location.search).get("token");
  if (!given) return recall("token");
  // It should not stay in sight, unless a reload could find it nowhere else.
  if (keep("token", given)) history.replaceState(null, "", `/${location.hash}`);
  return given;
}
