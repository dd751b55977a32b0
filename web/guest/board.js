// The board: its discs and marks, and choosing a square by finger, mouse or keys.

/** @import { Table } from "./types.js" */
import { el, withVariables } from "./dom.js";
import { toast } from "./notices.js";
import { flipsOf, placeOf, rows, squareAt } from "./rules.js";
import { t } from "./words.js";

/** In pixels. On a smaller square, a finger aims first and then confirms. */
const SURE_TOUCH = 38;
/** In pixels: how far from a legal square's middle a finger may land and still aim at it. */
const REACH = 34;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  /** @type {string | undefined} Waits for a second tap. */
  aimed;
  /** @type {string | undefined} Under the mouse or the keyboard. */
  pointed;
  isTouch = false;

  /** @param {Table} table @param {() => void} aimChanged */
  constructor(table, aimChanged) {
    this.table = table;
    this.aimChanged = aimChanged;
    const size = (this.size = table.game.room.offer.rules.size);
    const lines = rows(size).map((row) => el("div", { role: "row" }, ...row.map((square) => this.addCell(square))));
    this.grid = el("div", { class: "squares", role: "grid", "aria-label": t("board-size") }, ...lines);
    this.effects = el("div", { class: "effects", "aria-hidden": "true" });
    const band = (/** @type {string} */ kind, /** @type {(at: number) => string} */ label) =>
      el("div", { class: kind, "aria-hidden": "true" }, ...lines.map((_, at) => el("span", {}, label(at))));
    const bands = [band("letters", (x) => squareAt(x, 0).charAt(0)), band("numbers", (y) => String(y + 1))];
    this.element = withVariables(el("div", "board", ...bands, this.grid, this.effects), { size });
    this.stop = this.cell(squareAt(size / 2 - 1, size / 2 - 1));
    this.stop.tabIndex = 0;
    this.grid.addEventListener("pointerdown", ({ pointerType }) => (this.isTouch = pointerType === "touch"));
    this.grid.addEventListener("pointerleave", () => this.point(undefined));
    this.grid.addEventListener("focusout", () => this.point(undefined));
  }

  /** @param {string} square */
  addCell(square) {
    const cell = el("div", { role: "gridcell", tabindex: "-1", "data-square": square }, el("i", "disc"));
    cell.addEventListener("click", (event) => this.click(square, event));
    cell.addEventListener("keydown", (event) => this.press(square, event));
    cell.addEventListener("pointerenter", ({ pointerType }) => pointerType === "touch" || this.point(square));
    cell.addEventListener("focus", () => {
      this.stop.tabIndex = -1;
      (this.stop = cell).tabIndex = 0;
    });
    this.cells.set(square, cell);
    return cell;
  }

  /** @param {string} square */
  cell(square) {
    return /** @type {HTMLElement} */ (this.cells.get(square));
  }

  /** @param {string | undefined} square */
  point(square) {
    if (square !== this.pointed) {
      this.pointed = square;
      this.show();
    }
  }

  /** @param {string} square @param {MouseEvent} event */
  click(square, { clientX, clientY, detail }) {
    const box = this.grid.getBoundingClientRect();
    const [side, { legal }] = [box.width / this.size, this.table.game];
    // A screen reader's click has no detail, and it has aimed already.
    if (!this.isTouch || !detail || side >= SURE_TOUCH || !legal.length) {
      return this.choose(square);
    }
    const gap = (/** @type {string} */ to) => {
      const { x, y } = placeOf(to);
      return Math.hypot(box.left + (x + 0.5) * side - clientX, box.top + (y + 0.5) * side - clientY);
    };
    const [nearest] = legal.filter((to) => gap(to) <= REACH).sort((a, b) => gap(a) - gap(b));
    if (nearest === this.aimed) {
      return this.choose(nearest ?? square);
    }
    this.aimed = nearest;
    this.aimChanged();
  }

  /** @param {string} square @param {KeyboardEvent} event */
  press(square, event) {
    const [step, { x, y }] = [ARROWS[event.key], placeOf(square)];
    const next = step && squareAt(x + step[0], y + step[1]);
    if (next && this.cells.has(next)) {
      this.cell(next).focus();
      this.point(next);
    } else if (event.key === "Enter" || event.key === " ") {
      this.choose(square);
    } else if (!step) {
      return;
    }
    event.preventDefault();
  }

  /** @param {string} square */
  choose(square) {
    const { game } = this.table;
    if (game.legal.includes(square)) {
      this.table.play(square);
    } else if (game.legal.length) {
      toast(t("refused", { square, why: game.discs.has(square) ? t("illegal-occupied") : t("illegal-no-flips") }));
    } else if (game.room.you && game.turn) {
      toast(t("refused-not-your-turn"));
    }
  }

  show() {
    const { game, skin } = this.table;
    const { discs, legal, last, room } = game;
    this.aimed = legal.find((square) => square === this.aimed);
    const tried = this.aimed ?? legal.find((square) => square === this.pointed);
    const flipsAt = (/** @type {string} */ square) => (room.you ? flipsOf(discs, room.you, square) : []);
    const threatened = tried ? flipsAt(tried) : [];
    for (const [square, cell] of this.cells) {
      const [side, isLegal] = [discs.get(square), legal.includes(square)];
      const marks = { legal: isLegal, last: square === last, tried: square === tried, aimed: square === this.aimed };
      const kinds = Object.entries({ ...marks, threatened: threatened.includes(square) }).filter(([, is]) => is);
      const kind = [side ?? "empty", ...kinds.map(([name]) => name)].join(" ");
      const label = side
        ? t("square-disc", { square, name: skin.voices[side].name })
        : isLegal
          ? t("square-legal", { square, count: flipsAt(square).length })
          : t("square-empty", { square });
      if (cell.className !== kind || cell.getAttribute("aria-label") !== label) {
        cell.className = kind;
        cell.setAttribute("aria-label", label);
      }
    }
  }
}
