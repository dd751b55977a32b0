// What covers the game while it loads, or if it cannot run.

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(`#curtain ${selector}`));

export const progressBar = () => /** @type {HTMLProgressElement} */ (part("progress"));

export function raiseCurtain() {
  part("").hidden = true;
  document.getElementById("game")?.focus();
}

/** @param {unknown} why */
export function fail(why) {
  part("").hidden = false;
  progressBar().hidden = true;
  // The first failure is the cause of the others.
  part("p").textContent ||= `Turncoat cannot run: ${why instanceof Error ? why.message : why}`;
}
