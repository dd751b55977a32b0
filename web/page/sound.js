// A browser lets a page make sound only after a click or a key, which is later than the game opens its output.

/** Starts every output at the first gesture, and silences it while the page is hidden. */
export function allowSoundLater() {
  /** @type {AudioContext[]} */
  const outputs = [];
  const follow = () => outputs.forEach((output) => (document.hidden ? output.suspend() : output.resume()));
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      outputs.push(this);
      // The page may have been hidden while it loaded.
      this.addEventListener("statechange", () => document.hidden && this.state === "running" && this.suspend());
    }
  };
  for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    addEventListener(type, follow, { capture: true });
  }
}
