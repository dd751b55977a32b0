// The conversation with the server: where the player wants to be, and getting back there after a lost connection.

/** @import { Lobby, Move, Offer, Reply } from "./types.js" */
import { openSocket } from "../page/socket.js";
import { Game } from "./game.js";
import { asName, recall, token } from "./stored.js";

const VERSION = 1;
/** Connecting again would only bring the same answer. */
const FINAL = ["client-too-old", "client-too-new", "malformed", "too-large"];

/**
 * @typedef {object} Listener
 * @property {() => void} connectionChanged
 * @property {(lobby: Lobby) => void} lobby
 * @property {(game: Game) => void} room On entering, and after any change but a move.
 * @property {(move: Move, wasShown: boolean) => void} moved
 * @property {(reply: Reply & { type: "emote" | "declined" }) => void} told
 * @property {(refusal: Reply & { type: "refused" }, harm: "request" | "place" | "connection") => void} refused
 */

export class Client {
  /** @type {"connecting" | "online" | "lost"} */
  state = "connecting";
  /** @type {string | null} The only room of a game that hosts. */
  hosted = null;
  /** @type {{ type: "join", room: string } | { type: "open", nonce?: number, offer: Offer } | undefined} */
  wish;
  /** @type {Game | undefined} */
  game;
  /** @type {ReturnType<typeof openSocket> | undefined} */
  socket;
  /** Whether the server has yet to answer the request to enter. */
  isEntering = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /** Also after a change of name, which only a greeting can tell. */
  connect() {
    this.socket?.close();
    this.setState("connecting");
    const name = asName(recall("name") ?? "") || undefined;
    const url = new URL("ws", location.href).href.replace(/^http/, "ws");
    this.socket = openSocket(url, JSON.stringify({ type: "hello", version: VERSION, token: token(), name }), {
      opened() {},
      heard: (json) => this.hear(JSON.parse(json)),
      lost: () => this.setState("lost"),
    });
  }

  hangUp() {
    this.socket?.close();
    this.socket = this.game = undefined;
    this.setState("connecting");
  }

  /** @param {Client["state"]} state */
  setState(state) {
    if (state !== this.state) {
      this.state = state;
      this.listener.connectionChanged();
    }
  }

  /** @param {object | undefined} request */
  send(request) {
    if (request && this.state === "online") {
      this.socket?.send(JSON.stringify(request));
    }
  }

  /** @param {string} [room] Without one, the lobby or the host's room. */
  go(room) {
    this.wish = room ? { type: "join", room } : undefined;
    this.game = undefined;
    if (this.socket) {
      this.enter();
    } else {
      this.connect();
    }
  }

  /** @param {Offer} offer */
  open(offer) {
    this.wish = { type: "open", nonce: crypto.getRandomValues(new Uint32Array(1))[0], offer };
    this.enter();
  }

  get request() {
    return this.wish ?? (this.hosted ? { type: /** @type {const} */ ("join"), room: this.hosted } : undefined);
  }

  enter() {
    this.isEntering = true;
    this.send(this.request ?? { type: "lobby" });
  }

  /** @param {string} square While there is no connection, the move waits for one. */
  play(square) {
    const played = this.game?.play(square);
    if (played && !this.isEntering) {
      this.send(this.game?.request);
    }
    return played;
  }

  /** @param {unknown} action */
  act(action) {
    this.send(this.game && { type: "act", epoch: this.game.room.epoch, action });
  }

  /** @param {Reply} reply */
  hear(reply) {
    const { game, request } = this;
    if (reply.type === "welcome") {
      this.hosted = reply.room;
      this.setState("online");
      this.enter();
    } else if (reply.type === "lobby" && !request) {
      this.isEntering = false;
      this.listener.lobby(reply);
    } else if (reply.type === "room" && (request?.type === "open" || request?.room === reply.id)) {
      this.hearRoom(reply);
    } else if (reply.type === "move" && game && !this.isEntering) {
      this.hearMove(game, reply);
    } else if (reply.type === "emote" || reply.type === "declined") {
      this.listener.told(reply);
    } else if (reply.type === "refused") {
      this.hearRefusal(reply);
    }
  }

  /** @param {Reply & { type: "room" }} room */
  hearRoom(room) {
    this.wish &&= { type: "join", room: room.id };
    if (this.game?.room.id === room.id) {
      this.game.replace(room);
    } else {
      this.game = new Game(room);
    }
    if (this.isEntering) {
      this.isEntering = false;
      this.send(this.game.request);
    }
    this.listener.room(this.game);
  }

  /** @param {Game} game @param {Move} move */
  hearMove(game, move) {
    const next = game.room.moves.length + 1;
    if (move.epoch === game.room.epoch && move.ply === next) {
      const wasShown = game.pending?.square === move.square;
      game.follow(move);
      this.listener.moved(move, wasShown);
    } else if (move.epoch > game.room.epoch || move.ply > next) {
      this.enter();
    }
  }

  /** @param {Reply & { type: "refused" }} refusal */
  hearRefusal(refusal) {
    if (FINAL.includes(refusal.reason)) {
      this.hangUp();
      this.listener.refused(refusal, "connection");
    } else if (refusal.reason === "too-fast") {
      // The server hangs up, and all is asked again.
      this.listener.refused(refusal, "request");
    } else if (this.wish?.type === "open") {
      this.go();
      this.listener.refused(refusal, "request");
    } else if (this.isEntering || this.state !== "online" || refusal.reason === "no-such-room") {
      this.game = undefined;
      this.listener.refused(refusal, "place");
    } else {
      this.game?.dropPending();
      this.listener.refused(refusal, "request");
    }
  }
}
