// A browser lets a page make sound only after a click or a key, which is later than Bevy opens its output.

/** Starts every output at the first gesture, and silences it while the page is hidden. */
export function allowSoundLater() {
  /** @type {AudioContext[]} */
  const outputs = [];
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      outputs.push(this);
    }
  };
  const follow = () => outputs.forEach((output) => (document.hidden ? output.suspend() : output.resume()));
  for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    addEventListener(type, follow, { capture: true });
  }
}
