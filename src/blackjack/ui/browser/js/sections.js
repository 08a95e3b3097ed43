// Marks the section that is in view, in the top bar and in the window's title.

import { findAll } from "./dom.js";

/**
 * @param {string} section
 * @param {string} title
 */
export function markSection(section, title) {
  for (const link of findAll(".top [data-section]")) {
    link.ariaCurrent = link.dataset.section === section ? "true" : null;
  }
  document.title = title ? `${title} · Blackjack` : "Blackjack";
}
