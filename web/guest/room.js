// The screen of a room. It repaints when something happens, and otherwise only for a running clock.

/** @import { Move, Played, Table } from "./types.js" */
import { Board } from "./board.js";
import { Card } from "./card.js";
import { emoteFace } from "./dialogs.js";
import { el, refill, withVariables } from "./dom.js";
import { callOut, showMove, throwConfetti } from "./effects.js";
import { announce, toast } from "./notices.js";
import { ending, invitation } from "./overlays.js";
import { nameOf, untilTick } from "./phrases.js";
import { Prompt } from "./prompt.js";
import { SIDES, other } from "./rules.js";
import { inColorsOf } from "./skin.js";
import { sound } from "./sound.js";
import { isOn } from "./stored.js";
import { Talk } from "./talk.js";
import { showTools } from "./tools.js";
import { hasWords, t } from "./words.js";

/** Lets the last discs turn before the ending covers them. */
const BEFORE_ENDING = 1100;

export class RoomScreen {
  overlay = el("div", "overlay");
  tools = el("nav", "tools");
  tickTimer = 0;
  endingTimer = 0;
  hasGreeted = false;

  /** @param {Table} table */
  constructor(table) {
    const { game, skin } = (this.table = table);
    const { you, round, result, epoch } = game.room;
    const near = (this.near = you ?? "black");
    this.seat = { you, round };
    this.epoch = epoch;
    this.hasEnded = this.showsEnding = Boolean(result);
    this.talk = new Talk(table);
    this.prompt = new Prompt(table);
    this.board = new Board(table, () => this.show());
    this.board.element.append(this.overlay);
    inColorsOf(this.board.grid, skin, near);
    const card = (/** @type {typeof near} */ side) => new Card(table, side, side === near ? "near" : "far");
    this.cards = { black: card("black"), white: card("white") };
    this.rope = el("div", "rope", ...[near, other(near)].map((side) => inColorsOf(el("i", side), skin, side)));
    const [far, own] = [this.cards[other(near)].element, this.cards[near].element];
    this.element = el("div", "room", far, this.board.element, this.rope, own, this.prompt.element, this.tools);
    this.roomChanged();
  }

  /** Whether it was made for this game and this seat. @param {Table["game"]} game */
  suits(game) {
    const { you, round, offer } = game.room;
    const isSameSeat = you === this.seat.you && round === this.seat.round;
    return game === this.table.game && isSameSeat && offer.rules.size === this.board.size;
  }

  close() {
    clearTimeout(this.tickTimer);
    clearTimeout(this.endingTimer);
    document.title = "Turncoat";
  }

  roomChanged() {
    const { game, skin } = this.table;
    const { result, moves, you, epoch } = game.room;
    if (epoch !== this.epoch) {
      this.epoch = epoch;
      toast(t("taken-back"));
    }
    if (game.turn && moves.length < 2 && !this.hasGreeted) {
      this.hasGreeted = true;
      SIDES.forEach((side) => this.cards[side].say(this.talk.line(side, "greeting")));
    }
    if (result && !this.hasEnded) {
      const { winner } = result;
      this.hasEnded = true;
      const celebrate = () => {
        const hasLost = you && winner === other(you);
        SIDES.forEach((side) =>
          this.cards[side].say(this.talk.line(side, !winner ? "draw" : side === winner ? "won" : "lost")),
        );
        sound(hasLost ? "lose" : "win");
        if (winner && !hasLost) {
          throwConfetti(this.element, skin);
        }
        this.showsEnding = true;
        this.show();
      };
      this.endingTimer = window.setTimeout(celebrate, result.early_end ? 0 : BEFORE_ENDING);
    }
    SIDES.forEach((side) => this.cards[side].mend());
    this.show();
  }

  /** @param {Played} move The player's own, before the server has it. */
  placed(move) {
    this.show();
    showMove(this.board, move);
  }

  /** @param {Move} move @param {boolean} wasShown */
  moved(move, wasShown) {
    const { table } = this;
    const { side, square, flips, turn } = move;
    announce(t("announce-move", { name: nameOf(table, side), square, count: flips.length }));
    if (turn === side) {
      const name = nameOf(table, other(side));
      toast(table.game.stock(other(side)) === 0 ? t("pass-no-discs", { name }) : t("pass-no-move", { name }));
      sound("pass", 400);
      if (!table.skin.quiet && !this.board.effects.querySelector(".callout")) {
        callOut(this.board, other(side), t("callout-pass"));
      }
    }
    const { gainer, occasions, isSpoken } = this.talk.hear(move);
    if (gainer && occasions && turn) {
      [gainer, other(gainer)].forEach((speaker, at) => {
        const occasion = occasions[at] ?? "";
        if (occasions[1]) {
          this.cards[speaker].react(at ? "recoil" : "gloat");
        }
        this.cards[speaker].say(isSpoken ? this.talk.line(speaker, occasion, flips.length) : undefined);
      });
    }
    if (wasShown) {
      this.show();
    } else {
      this.placed(move);
    }
  }

  /** @param {import("./types.js").Reply & { type: "emote" | "declined" }} reply */
  told(reply) {
    const [name, isOwn] = [nameOf(this.table, reply.by), reply.by === this.table.game.room.you];
    if (reply.type === "declined") {
      if (!isOwn && hasWords(`declined-${reply.proposal}`)) {
        toast(t(`declined-${reply.proposal}`, { name }));
      }
    } else if ((isOwn || isOn("emotes")) && hasWords(`emote-${reply.emote}`)) {
      const text = t(`emote-${reply.emote}`);
      this.cards[reply.by].say(text, emoteFace(reply.emote));
      announce(`${name}: ${text}`);
    }
  }

  show() {
    const { table } = this;
    const { game } = table;
    const { result, moves } = game.room;
    this.board.show();
    SIDES.forEach((side) => this.cards[side].show());
    withVariables(this.rope, { share: game.score(this.near) / game.discs.size });
    showTools(this.tools, table);
    const dismiss = () => {
      this.showsEnding = false;
      this.show();
    };
    refill(
      this.overlay,
      result ? this.showsEnding && ending(table, result, dismiss) : !game.hasBegun && invitation(table),
    );
    Object.assign(this.element.dataset, { ply: moves.length, pending: Boolean(game.pending) });
    document.title = game.legal.length ? `${t("your-move")} · Turncoat` : "Turncoat";
    this.tick();
  }

  tick() {
    const { game } = this.table;
    SIDES.forEach((side) => this.cards[side].showClock());
    this.prompt.show(this.board.aimed);
    clearTimeout(this.tickTimer);
    const running = SIDES.filter((side) => game.isTicking(side)).map((side) => game.timeLeft(side));
    // One beat serves both a clock and the wait for a claim.
    const left = [...running, game.claimIn].find(Boolean);
    if (left) {
      this.tickTimer = window.setTimeout(() => this.tick(), untilTick(left));
    }
  }
}
