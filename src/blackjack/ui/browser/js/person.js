// Whose page this is. A tab keeps its own person, and a new tab starts with the last one chosen.

import { isGuest } from "./guest.js";
import { keep, recall } from "./storage.js";

/** Empty until one is chosen. The page is then that of the first person at the table. */
export let chosenPerson = isGuest ? "" : recall("person", "sessionStorage") || recall("person");
keep("person", chosenPerson, "sessionStorage");

/** @param {string} name */
export function become(name) {
  keep("person", name, "sessionStorage");
  keep("person", name);
  chosenPerson = name;
  // The site takes this over, since a reload would start its whole program again.
  const isUnhandled = dispatchEvent(new Event("personchange", { cancelable: true }));
  if (isUnhandled) location.reload();
}
