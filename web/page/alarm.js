// The game draws a frame only when it is woken.

let wakeTheGame = () => {};
/** @type {ReturnType<typeof setTimeout> | undefined} */
let alarm;

/** @param {() => void} callback */
export function onWake(callback) {
  wakeTheGame = callback;
}

/** Not at once: the promises that the cause has settled must be heard first. */
export function wake() {
  setTimeout(wakeTheGame);
}

/** @param {number | undefined} milliseconds */
export function setAlarm(milliseconds) {
  clearTimeout(alarm);
  if (milliseconds !== undefined) {
    alarm = setTimeout(wakeTheGame, Math.ceil(milliseconds));
  }
}
