// What reaches the page but not the canvas: pasted text, files and gamepads.

import { wake } from "./alarm.js";
import { arrive } from "./arrivals.js";

/** As `records::limits::MAX_BYTES`. */
const LARGEST_FILE = 256 * 2 ** 20;
/** With Ctrl or Cmd. All others stay the browser's. */
const SHORTCUTS = ["c", "o", "s"];

/** @param {HTMLCanvasElement} canvas */
export function listen(canvas) {
  addEventListener("keydown", spareBrowserKeys, { capture: true });
  addEventListener("paste", (event) => arrive({ kind: "paste", text: event.clipboardData?.getData("text") ?? "" }));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    read(event.dataTransfer?.files[0]);
  });
  addEventListener("gamepadconnected", () => watchGamepads(""));
  // A phone takes the graphics away from a page in the background. The game has been saved.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

/**
 * The canvas swallows every key that it hears, even those that reload and paste.
 * @param {KeyboardEvent} event
 */
function spareBrowserKeys(event) {
  const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
  // In a layout of another script, a key stands for the Latin letter at its place.
  const letter = event.key > "\u024f" ? event.code.replace("Key", "") : event.key;
  const isShortcut = !event.shiftKey && SHORTCUTS.includes(letter.toLowerCase());
  const isOurs = ["Control", "Meta"].includes(event.key) || isShortcut;
  if (/^F\d/.test(event.key) || (isCommand && !isOurs)) {
    event.stopPropagation();
  }
}

export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => read(input.files?.[0]));
  input.click();
}

/** @param {File | undefined} file */
function read(file) {
  if (file && file.size > LARGEST_FILE) {
    arrive({ kind: "too-large", text: file.name });
  } else {
    file?.arrayBuffer().then(
      (bytes) => arrive({ kind: "file", text: file.name, bytes: new Uint8Array(bytes) }),
      () => arrive({ kind: "unreadable", text: file.name }),
    );
  }
}

/**
 * Gamepads send no events.
 * @param {string} before
 */
function watchGamepads(before) {
  const now = navigator
    .getGamepads()
    .map((pad) => pad?.timestamp)
    .join("");
  if (now !== before) {
    wake();
  }
  if (now) {
    requestAnimationFrame(() => watchGamepads(now));
  }
}
