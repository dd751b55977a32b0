// The parts of forms.

import { el } from "./dom.js";

/**
 * @param {string} name
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 */
export function select(name, label, options, chosen) {
  const list = el("select", { name }, ...options.map(([value, text]) => el("option", { value }, text)));
  list.value = chosen;
  return { list, field: el("label", "field", el("span", {}, label), list) };
}

/** @param {string} name @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} changed */
export function toggleSwitch(name, label, isOn, changed) {
  const box = el("input", { type: "checkbox", role: "switch", name });
  box.checked = isOn;
  box.addEventListener("change", () => changed(box.checked));
  return el("label", "switch", label, box);
}
