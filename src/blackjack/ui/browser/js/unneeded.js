// A group of fields with `data-needs` is shown, and sent, only while the field it names has a value.

/** @param {HTMLElement} within */
export function showNeededFields(within) {
  for (const group of within.querySelectorAll("fieldset")) {
    const needed = group.form?.elements.namedItem(group.dataset.needs ?? "");
    if (!(needed instanceof HTMLSelectElement)) continue;
    group.hidden = !needed.value;
    group.disabled = !needed.value;
  }
}
