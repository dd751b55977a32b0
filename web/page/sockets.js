// The game's sockets, by number. Their events wait here for a frame, which a hidden tab does not run.

import { wake } from "./alarm.js";
import { openSocket } from "./socket.js";

/** Past this, the game is told to ask for the whole room again. */
const MOST_UNREAD = 256;

/** @typedef {{ happening: "opened" | "heard" | "cut" | "unreachable", json: string, at: number }} LineEvent */

/** @type {Map<number, { socket: ReturnType<typeof openSocket>, events: LineEvent[] }>} */
const lines = new Map();
let lastId = 0;

/**
 * @param {string} url
 * @param {string} hello
 */
export function openLine(url, hello) {
  /** @type {LineEvent[]} */
  const events = [];
  let latest = "";
  /** @param {LineEvent["happening"]} happening */
  function report(happening, json = "") {
    // The same failure twice a second would only cost frames.
    if (happening === "unreachable" && latest === happening) {
      return;
    }
    latest = happening;
    if (events.length >= MOST_UNREAD) {
      events.splice(0, events.length, { happening: "opened", json: "", at: performance.now() });
    }
    events.push({ happening, json, at: performance.now() });
    wake();
  }
  const socket = openSocket(url, hello, {
    opened: () => report("opened"),
    heard: (json) => report("heard", json),
    lost: (wasOpen) => report(wasOpen ? "cut" : "unreachable"),
  });
  lines.set(++lastId, { socket, events });
  return lastId;
}

/**
 * @param {number} id
 * @param {string} json
 */
export function sendOnLine(id, json) {
  lines.get(id)?.socket.send(json);
}

/** @param {number} id */
export function takeFromLine(id) {
  const event = lines.get(id)?.events.shift();
  return event && { ...event, age: Math.round(performance.now() - event.at) };
}

/** @param {number} id */
export function closeLine(id) {
  lines.get(id)?.socket.close();
  lines.delete(id);
}
