// Sounds and music. The speakers are let go whenever there is nothing to play.

import { fileOf } from "./skin.js";
import { isOn } from "./stored.js";

/** With the pitch of the blip that stands in where a browser cannot decode the file. */
const CUES = { drop: 220, flip: 520, big: 660, corner: 880, pass: 300, win: 1040, lose: 160 };
const MUSIC_VOLUME = 0.45;

/** @type {AudioContext | undefined} */
let speakers;
/** @type {string | undefined} */
let skin;
/** @type {Map<string, AudioBuffer>} */
let decoded = new Map();
/** @type {{ path: string, source?: AudioBufferSourceNode } | undefined} */
let tune;
let playing = 0;

/** Decoding needs no speakers, which a browser gives only after a touch. @param {string} path */
async function decode(path) {
  try {
    return await new OfflineAudioContext(1, 1, 44100).decodeAudioData(await (await fetch(path)).arrayBuffer());
  } catch {
    return undefined;
  }
}

function wakeOrRest() {
  const isNeeded = !document.hidden && (playing || tune?.source);
  void (isNeeded ? speakers?.resume() : speakers?.suspend());
}

/** @param {AudioScheduledSourceNode} source @param {number} volume @param {number} delay In seconds. */
function start(source, volume, delay) {
  const { context } = source;
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start(context.currentTime + delay);
  wakeOrRest();
}

/** @param {string} [id] The skin to sound like; none for silence. */
export function soundLike(id) {
  if (id !== skin) {
    const own = (decoded = new Map());
    skin = id;
    for (const cue of id === undefined ? [] : Object.keys(CUES)) {
      void decode(fileOf(id ?? "", `${cue}.audio`)).then((buffer) => buffer && own.set(cue, buffer));
    }
  }
  void followMusicSwitch();
}

/** @param {keyof typeof CUES} cue */
export function sound(cue, delay = 0, semitones = 0) {
  if (!speakers || document.hidden || !isOn("sounds")) {
    return;
  }
  const [buffer, rate] = [decoded.get(cue), 2 ** (semitones / 12)];
  const source = buffer
    ? new AudioBufferSourceNode(speakers, { buffer, playbackRate: rate })
    : new OscillatorNode(speakers, { type: "triangle", frequency: CUES[cue] * rate });
  playing++;
  source.onended = () => {
    playing--;
    wakeOrRest();
  };
  start(source, buffer ? 0.8 : 0.15, delay / 1000);
  if (!buffer) {
    source.stop(speakers.currentTime + delay / 1000 + 0.06);
  }
}

/** Starts or stops the tune. If it cannot be played, the page hears `tuneless`. */
export async function followMusicSwitch() {
  const path = skin !== undefined && speakers && isOn("music") ? fileOf(skin, "tune.audio") : undefined;
  if (path === tune?.path) {
    return;
  }
  tune?.source?.stop();
  const own = (tune = path ? { path } : undefined);
  wakeOrRest();
  const buffer = path && (await decode(path));
  if (tune && own === tune && speakers) {
    if (buffer) {
      tune.source = new AudioBufferSourceNode(speakers, { buffer, loop: true });
      start(tune.source, MUSIC_VOLUME, 0);
    } else {
      dispatchEvent(new Event("tuneless"));
    }
  }
}

for (const gesture of ["click", "keydown"]) {
  const allow = () => {
    speakers ??= new AudioContext();
    void speakers.resume().then(wakeOrRest);
    void followMusicSwitch();
  };
  addEventListener(gesture, allow, { capture: true });
}
document.addEventListener("visibilitychange", wakeOrRest);
