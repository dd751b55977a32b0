// What a move looks and sounds like. The board is right already, so any of this may be cut short or left out.

/** @import { Played, Side, Skin } from "./types.js" */
/** @import { Board } from "./board.js" */
import { el, flash, isCalm, picture, withVariables } from "./dom.js";
import { corners, distance, other, placeOf } from "./rules.js";
import { fileOf, inColorsOf } from "./skin.js";
import { sound } from "./sound.js";
import { t } from "./words.js";

/** In milliseconds. */
const [LANDING, EACH_STEP, HALF_TURN] = [140, 60, 150];
const CONFETTI = ["#ffd84d", "#ff6fa5", "#5be0ff", "#6df08f", "#ffffff"];

/** @param {Played} move @param {number} size As the game judges it. */
export const isBig = ({ flips }, size) => flips.length >= Math.max(5, Math.floor((size * 3) / 8));

/** @param {Board} board @param {Played} move */
export function showMove(board, move) {
  const { side, square, flips } = move;
  const { skin, game } = board.table;
  const isGain = game.room.offer.rules.goal === "most";
  const [isCorner, isLarge] = [isGain && corners(board.size).includes(square), isGain && isBig(move, board.size)];
  sound("drop");
  new Set(flips.map((flip) => distance(square, flip))).forEach((step) =>
    sound("flip", LANDING + step * EACH_STEP, step),
  );
  if (isCorner || isLarge) {
    sound(isCorner ? "corner" : "big", LANDING);
  }
  if (isCalm()) {
    return;
  }
  const disc = (/** @type {string} */ at) => /** @type {Element} */ (board.cell(at).firstChild);
  disc(square).animate({ transform: ["translateY(-45%) scale(1.7)", "none"], opacity: [0, 1] }, LANDING);
  for (const flip of flips) {
    const delay = LANDING + distance(square, flip) * EACH_STEP;
    const edgeOn = "translateY(-22%) scale(0, 1.3)";
    board.cell(flip).querySelector(".was")?.remove();
    flash(board.cell(flip), el("i", `disc was ${other(side)}`), { transform: ["none", edgeOn] }, HALF_TURN, delay);
    const timing = { duration: HALF_TURN, delay: delay + HALF_TURN, fill: /** @type {const} */ ("backwards") };
    disc(flip).animate({ transform: [edgeOn, "none"] }, timing);
  }
  const ring = over(board, square, side, el("i", "ring"));
  flash(board.effects, ring, { transform: ["scale(0.8)", "scale(2.8)"], opacity: [1, 0] }, 600);
  if (!skin.quiet && (isCorner || isLarge)) {
    flourish(board, move);
    callOut(board, side, isCorner ? t("callout-corner") : `+${flips.length}`);
  }
}

/** @param {Board} board @param {string} square @param {Side} side @param {HTMLElement} element */
function over(board, square, side, element) {
  element.classList.add("on-square");
  return withVariables(inColorsOf(element, board.table.skin, side), placeOf(square));
}

/** Sparks, and the character's signature. @param {Board} board @param {Played} move */
function flourish(board, { side, square, flips }) {
  const { skin } = board.table;
  const file = (/** @type {string} */ name) => fileOf(skin.id, `${side}-${name}.png`);
  for (const flip of [square, square, ...flips, ...flips].slice(0, 30)) {
    const [angle, reach] = [Math.random() * 360, board.size * (8 + Math.random() * 12)];
    const transform = ["scale(0)", `rotate(${angle}deg) translateX(${reach}%) scale(${0.4 + board.size / 20})`];
    const spark = over(board, flip, side, picture(file("spark")));
    flash(
      board.effects,
      spark,
      { transform, opacity: [1, 1, 1, 0] },
      900,
      LANDING + distance(square, flip) * EACH_STEP,
    );
  }
  const { signature } = skin.sides[side];
  if (signature === "dome") {
    const frames = { transform: ["scale(0)", `scale(${board.size})`], opacity: [1, 1, 0] };
    flash(board.effects, over(board, square, side, el("i", "dome")), frames, 1000);
  } else if (signature === "stretch") {
    const farthest = flips.reduce((a, b) => (distance(square, b) > distance(square, a) ? b : a));
    const [from, to] = [placeOf(square), placeOf(farthest)];
    const [right, down] = [to.x - from.x, to.y - from.y];
    const arm = over(board, square, side, el("i", "arm", picture(file("arm")), picture(file("hand"))));
    arm.style.rotate = `${Math.atan2(down, right)}rad`;
    const [short, long] = [1, Math.hypot(right, down) + 1.5].map((squares) => `${(squares * 100) / board.size}%`);
    flash(board.effects, arm, { width: [`${short}`, `${long}`, `${long}`, `${short}`] }, 950);
  }
}

/** @param {Board} board @param {Side} side @param {string} text */
export function callOut(board, side, text) {
  if (!isCalm()) {
    const words = inColorsOf(el("b", "callout inked", text), board.table.skin, side);
    const transform = ["scale(0.2)", "scale(1.1)", "scale(1)", "scale(1)", "translateY(-15%)"];
    flash(board.effects, words, { transform, opacity: [0, 1, 1, 1, 0], offset: [0, 0.3, 0.5, 0.95] }, 1300);
  }
}

/** @param {HTMLElement} parent @param {Skin} skin */
export function throwConfetti(parent, skin) {
  for (let at = 0; at < 60 && !isCalm() && !skin.quiet; at++) {
    const scrap = el("i", "confetti");
    Object.assign(scrap.style, { left: `${Math.random() * 100}%`, background: CONFETTI[at % CONFETTI.length] });
    const transform = ["none", `translate(${Math.random() * 30 - 15}vw, 110vh) rotate3d(1, 1, 1, ${2 + (at % 4)}turn)`];
    flash(parent, scrap, { transform }, 2200 + Math.random() * 1500, Math.random() * 900);
  }
}
