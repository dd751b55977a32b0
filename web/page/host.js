// All that the game asks of the browser; src/platform/web/host.rs declares the same. Workers load this too, so no
// module behind it may touch the page before it is called.

import { arrive } from "./arrivals.js";

export { onWake, setAlarm } from "./alarm.js";
export { takeArrival } from "./arrivals.js";
export { fail, raiseCurtain } from "./curtain.js";
export { chooseFile } from "./events.js";
export { noteRoom, setDepth, takeFlags } from "./history.js";
export { closeLine, openLine, sendOnLine, takeFromLine } from "./sockets.js";
export { draw, stopThinking, think } from "./workers.js";

/** The game's keys, among those of other pages on the same server. */
const PREFIX = "turncoat/";

/** @param {string} name */
export function readStored(name) {
  return localStorage.getItem(PREFIX + name);
}

/**
 * @param {string} name
 * @param {string | undefined} text None removes it.
 */
export function writeStored(name, text) {
  if (text === undefined) {
    localStorage.removeItem(PREFIX + name);
  } else {
    localStorage.setItem(PREFIX + name, text);
  }
}

export function storedNames() {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return ours.map((key) => key.slice(PREFIX.length));
}

export function address() {
  return location.origin + location.pathname;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Where the clipboard is closed to the page, as it is without HTTPS, the player is shown the text to copy.
 * @param {string} text
 * @param {string} label
 * @param {string} confirmation
 */
export async function copy(text, label, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    arrive({ kind: "copied", text: confirmation });
  } catch {
    prompt(label, text);
  }
}

/**
 * If it cannot be had, its letters stay boxes, and the console says why.
 * @param {string} name
 */
export async function fetchFont(name) {
  const response = await fetch(new URL(`fonts/${name}.otf`, import.meta.url));
  if (response.ok) {
    arrive({ kind: "font", text: name, bytes: new Uint8Array(await response.arrayBuffer()) });
  }
}

/**
 * If it cannot be had, the game goes on without it, and the console says why.
 * @param {string} file
 */
export async function fetchTune(file) {
  const response = await fetch(new URL(`tunes/${file}`, import.meta.url));
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

/** @param {string} label */
export function askForText(label) {
  return prompt(label);
}

export function isProbed() {
  return "turncoatProbe" in globalThis;
}

/** @param {string} json What the last frame showed, for a test that has asked for it. */
export function tellProbe(json) {
  Object.assign(globalThis, { turncoatProbe: JSON.parse(json) });
}
