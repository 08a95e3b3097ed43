// Marks the section that is in view, in the top bar and in the window's title.

import { findAll } from "./dom.js";

const WITH_A_TABLE = ["learn", "measure"];

/**
 * @param {string} section
 * @param {string} title
 * @param {string | null} rules Of the page's table, which Learn and Measure then come back to.
 */
export function markSection(section, title, rules = null) {
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll(".top [data-section]"))) {
    if (rules && link.dataset.section === section && WITH_A_TABLE.includes(section)) {
      link.hash = `${link.hash.split("?")[0]}?${new URLSearchParams({ rules })}`;
    }
    link.ariaCurrent = link.dataset.section === section ? "true" : null;
  }
  document.title = title ? `${title} · Blackjack` : "Blackjack";
}
