// All that the game asks of the browser; src/platform/web/host.rs declares the same. Workers load this too, so no
// module behind it may touch the page before it is called.

export { onWake, setAlarm } from "./alarm.js";
export { fail, raiseCurtain } from "./curtain.js";
export { chooseFile, takeArrival } from "./events.js";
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

/**
 * The query as flags: `?size=6&anti` is `--size=6 --anti`. It leaves the address, or a reload would start afresh.
 * @param {string[]} known
 */
export function takeFlags(known) {
  const query = [...new URLSearchParams(location.search)].filter(([name]) => known.includes(name));
  history.replaceState(null, "", location.pathname);
  return query.map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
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
 */
export async function copy(text, label) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(label, text);
  }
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
