// A room as the page knows it: the server's word, and the player's move that is still on its way.

/** @import { Discs, Move, Played, Room, Side } from "./types.js" */
import { SIDES, countPlaced, flipsOf, other, place } from "./rules.js";

export class Game {
  /** @type {(Played & { thought_ms: number }) | undefined} */
  pending;
  /** @type {Discs} With the pending move. */
  discs = new Map();
  placed = { black: 0, white: 0 };
  clocksRead = 0;
  seatsRead = 0;
  turnBegan = performance.now();

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.replace(room);
  }

  /** @param {Room} room */
  replace(room) {
    const before = this.room;
    this.clocksRead = this.seatsRead = performance.now();
    if (before.epoch !== room.epoch || before.moves.length !== room.moves.length || before.turn !== room.turn) {
      this.pending = undefined;
      this.turnBegan = this.clocksRead;
    }
    this.room = room;
    this.placed = countPlaced(room.offer, room.moves);
    this.layDiscs();
  }

  layDiscs() {
    this.discs = new Map(SIDES.flatMap((side) => this.room.discs[side].map((square) => [square, side])));
    if (this.pending) {
      place(this.discs, this.pending);
    }
  }

  /** @param {Move} move One that follows from what is known. */
  follow(move) {
    const { room } = this;
    const { side, square, flips, turn, legal, time_left_ms } = move;
    room.moves.push(square);
    room.discs[side].push(square, ...flips);
    room.discs[other(side)] = room.discs[other(side)].filter((kept) => !flips.includes(kept));
    Object.assign(room, { turn, legal, time_left_ms, clock_runs: Boolean(time_left_ms) });
    room.proposals = { black: null, white: null, [side]: room.proposals[side] === "draw" ? "draw" : null };
    this.placed[side]++;
    this.clocksRead = this.turnBegan = performance.now();
    this.dropPending();
  }

  /** @param {string} square Gives the move, if it is the player's to make. */
  play(square) {
    const side = this.room.you;
    if (!side || !this.legal.includes(square)) {
      return undefined;
    }
    const thought_ms = Math.min(Math.round(performance.now() - this.turnBegan), 2 ** 32 - 1);
    this.pending = { side, square, flips: flipsOf(this.discs, side, square), thought_ms };
    this.layDiscs();
    return this.pending;
  }

  dropPending() {
    this.pending = undefined;
    this.layDiscs();
  }

  /** The message for the move that the server has yet to echo. */
  get request() {
    const { room, pending } = this;
    const ply = room.moves.length + 1;
    return pending && { type: "move", epoch: room.epoch, ply, square: pending.square, thought_ms: pending.thought_ms };
  }

  get turn() {
    return this.pending ? other(this.pending.side) : this.room.turn;
  }

  /** Where the player may move now. */
  get legal() {
    return this.turn === this.room.you ? this.room.legal : [];
  }

  get last() {
    return this.pending?.square ?? this.room.moves.at(-1);
  }

  get hasBegun() {
    return Boolean(this.room.seats.black && this.room.seats.white);
  }

  get empties() {
    return this.room.offer.rules.size ** 2 - this.discs.size;
  }

  /** @param {Side} side */
  score(side) {
    return [...this.discs.values()].filter((owner) => owner === side).length;
  }

  /** @param {Side} side */
  stock(side) {
    const { stock } = this.room.offer.rules;
    return stock === null ? undefined : stock - this.placed[side] - Number(this.pending?.side === side);
  }

  /** @param {Side} side */
  isTicking(side) {
    return this.room.clock_runs && this.room.turn === side;
  }

  /** @param {Side} side */
  timeLeft(side) {
    const left = this.room.time_left_ms?.[side];
    return left && Math.max(0, left - (this.isTicking(side) ? performance.now() - this.clocksRead : 0));
  }

  /** How long until the player may claim the game from an opponent who is away. */
  get claimIn() {
    const { you, turn, seats } = this.room;
    const wait = (you && turn && seats[other(you)]?.claim_in_ms) ?? undefined;
    return wait && Math.max(0, wait - (performance.now() - this.seatsRead));
  }
}
