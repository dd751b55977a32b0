// Passing messages, for the eye and for a screen reader.

import { byId, el, setText } from "./dom.js";

const SHOWN_FOR = 4500;
let timer = 0;

/** @param {string} text */
export function toast(text) {
  setText(byId("toast"), text);
  clearTimeout(timer);
  timer = window.setTimeout(() => setText(byId("toast"), ""), SHOWN_FOR);
}

/** @param {string} text */
export function announce(text) {
  const spoken = byId("spoken");
  spoken.append(el("p", {}, text));
  while (spoken.children.length > 5) {
    spoken.firstChild?.remove();
  }
}
