// What the characters make of a move, as in the game: a pose at once, and now and then a line, never twice.

/** @import { Move, Side, Table } from "./types.js" */
import { isBig } from "./effects.js";
import { corners } from "./rules.js";

/** Moves of silence before something rare is remarked on. A capture waits for longer. */
const LEAST_SILENCE = 2;

export class Talk {
  used = new Set();
  silentMoves = Infinity;
  /** @type {Side | undefined} */
  leader;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {Move} move Made already.
   * @returns {{ gainer?: Side, occasions?: [string, string], isSpoken?: boolean }} The gainer's occasion comes first.
   */
  hear(move) {
    const { game } = this.table;
    const { size, goal } = game.room.offer.rules;
    const [mover, isGain] = [move.side, goal === "most"];
    const lead = (game.score("black") - game.score("white")) * (isGain ? 1 : -1);
    const leader = Math.abs(lead) < size ? this.leader : lead > 0 ? "black" : "white";
    const hasTurned = this.leader && leader !== this.leader;
    this.leader = leader;
    this.silentMoves++;
    /** @param {Side} gainer @param {string} own @param {string} answer */
    const remark = (gainer, own, answer, silence = LEAST_SILENCE) => {
      const isSpoken = this.silentMoves > silence;
      this.silentMoves = isSpoken ? 0 : this.silentMoves;
      return { gainer, occasions: /** @type {[string, string]} */ ([own, answer]), isSpoken };
    };
    if (isGain && corners(size).includes(move.square)) {
      return remark(mover, "corner-won", "corner-lost");
    } else if (move.turn === mover) {
      return remark(mover, "other-passes", "must-pass");
    } else if (isGain && isBig(move, size)) {
      return remark(mover, "big-capture", "big-loss", size / 2);
    } else if (leader && hasTurned) {
      return remark(leader, "took-lead", "lost-lead");
    }
    return game.empties === Math.floor(size ** 2 / 8) ? remark(mover, "last-stretch", "") : {};
  }

  /** @param {Side} side @param {string} occasion Nothing, if the character has no more to say of it. */
  line(side, occasion, count = 0) {
    const lines = this.table.skin.voices[side].lines[occasion]?.filter((line) => !this.used.has(line)) ?? [];
    const line = lines[Math.floor(Math.random() * lines.length)];
    this.used.add(line);
    return line?.replaceAll("{count}", String(count));
  }
}
