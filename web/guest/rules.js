// Enough of the rules to show a move before the server has answered. The server alone says what is legal.

/** @import { Discs, Offer, Played, Side } from "./types.js" */

export const SIDES = /** @type {const} */ (["black", "white"]);
const STEPS = [-1, 0, 1];

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "black" ? "white" : "black");

/** @param {number} x @param {number} y */
export const squareAt = (x, y) => `${String.fromCharCode(97 + x)}${y + 1}`;

/** @param {string} square */
export const placeOf = (square) => ({ x: square.charCodeAt(0) - 97, y: Number(square.slice(1)) - 1 });

/** @param {string} from @param {string} to In a king's steps. */
export function distance(from, to) {
  const [a, b] = [placeOf(from), placeOf(to)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** @param {number} size In the order that a handicap fills them. */
export const corners = (size) => ["a1", squareAt(size - 1, size - 1), squareAt(size - 1, 0), squareAt(0, size - 1)];

/** @param {number} size */
export const rows = (size) =>
  Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => squareAt(x, y)));

/** @param {Discs} discs @param {Side} side @param {string} square */
export function flipsOf(discs, side, square) {
  const { x, y } = placeOf(square);
  const along = (/** @type {number} */ right, /** @type {number} */ down) => {
    const run = [];
    for (let step = 1; ; step++) {
      const next = squareAt(x + right * step, y + down * step);
      if (discs.get(next) !== other(side)) {
        return discs.has(next) ? run : [];
      }
      run.push(next);
    }
  };
  return STEPS.flatMap((right) => STEPS.flatMap((down) => (right || down ? along(right, down) : [])));
}

/** @param {Discs} discs @param {Played} move */
export function place(discs, { side, square, flips }) {
  [square, ...flips].forEach((taken) => discs.set(taken, side));
  return discs;
}

/** @param {Offer} offer @returns {Discs} */
export function startOf({ rules: { size, goal }, handicap }) {
  const [near, far] = [size / 2 - 1, size / 2];
  /** @type {Discs} */
  const discs = new Map();
  discs.set(squareAt(near, near), "white").set(squareAt(far, far), "white");
  discs.set(squareAt(far, near), "black").set(squareAt(near, far), "black");
  if (handicap) {
    const holder = goal === "fewest" ? other(handicap.side) : handicap.side;
    corners(size)
      .slice(0, handicap.corners)
      .forEach((corner) => discs.set(corner, holder));
  }
  return discs;
}

/** @param {Offer} offer @param {string[]} moves How many of them each side made, which their list does not say. */
export function countPlaced(offer, moves) {
  const [discs, placed] = [startOf(offer), { black: 0, white: 0 }];
  let due = offer.rules.first;
  for (const square of moves) {
    /** @type {Side} */
    const side = placed[due] !== offer.rules.stock && flipsOf(discs, due, square).length ? due : other(due);
    place(discs, { side, square, flips: flipsOf(discs, side, square) });
    placed[side]++;
    due = other(side);
  }
  return placed;
}
