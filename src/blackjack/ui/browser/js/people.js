// The top bar's choice of a person.

import { find, make, makeButton } from "./dom.js";
import { isGuest } from "./guest.js";
import { become } from "./person.js";
import { post, Refused } from "./server.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#people"));
const newName = /** @type {HTMLInputElement} */ (find("#new-name"));

export function listenToPeople() {
  find("#person").addEventListener("click", () => {
    if (isGuest) {
      location.hash = "#/seat";
      return;
    }
    dialog.showModal();
    showPeople();
  });
  find("#close-people").addEventListener("click", () => dialog.close());
  find("#new-person").addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    addPerson();
  });
}

export async function showPeople() {
  /** @type {{ people: string[], person: string }} */
  const { people, person } = await post("people");
  find("#person span").textContent = person;
  const rows = people.map((name) => {
    const button = makeButton(name, () => become(name), "row");
    button.setAttribute("aria-pressed", String(name === person));
    return make("li", "", button);
  });
  find("#known-people").replaceChildren(...rows);
}

async function addPerson() {
  try {
    become((await post("people", {}, newName.value)).person);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    find("#new-name-problem").textContent = error.message;
  }
}
