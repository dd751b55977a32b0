// The queue by which things that the canvas does not hear reach the game, one in each frame.

import { wake } from "./alarm.js";

/**
 * @typedef {object} Arrival
 * @property {"link" | "paste" | "file" | "too-large" | "unreadable" | "back" | "copied" | "font"} kind
 * @property {string} text
 * @property {Uint8Array} [bytes]
 */

/** @type {Arrival[]} */
const arrivals = [];

/** @param {Arrival} arrival */
export function arrive(arrival) {
  arrivals.push(arrival);
  wake();
}

export function takeArrival() {
  return arrivals.shift();
}

export function hasArrivals() {
  return arrivals.length > 0;
}
