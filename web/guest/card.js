// A player's card: character, name, score, stock, clock and presence, and a speech bubble.

/** @import { Pose, Side, Table } from "./types.js" */
import { el, fill, icon, isCalm, picture, refill, setText } from "./dom.js";
import { levelName, nameOf, ratingText, timeText } from "./phrases.js";
import { fileOf, inColorsOf } from "./skin.js";
import { t } from "./words.js";

const [POSE_HELD, BUBBLE_SHOWN, LOW_TIME] = [2600, 4500, 20_000];

export class Card {
  /** @type {Pose | undefined} */
  reaction;
  poseTimer = 0;
  bubbleTimer = 0;
  name = el("bdi");
  score = el("b", "score inked");
  stock = el("span", "stock chip");
  time = el("span");
  clock = el("span", { class: "clock chip", role: "timer" }, icon("clock"), this.time);
  facts = el("span", "facts");
  bubble = el("div", "bubble");

  /** @param {Table} table @param {Side} side @param {"near" | "far"} place */
  constructor(table, side, place) {
    const { skin } = (this.table = table);
    this.side = side;
    const { poses, figure } = skin.sides[side];
    // All are there from the start, so that a change of pose neither waits nor flickers.
    this.pictures = new Map(Object.values(poses).map((file) => [file, picture(fileOf(skin.id, file))]));
    this.actor = el("div", figure ? "actor figure" : "actor portrait", ...this.pictures.values());
    const parts = [
      this.actor,
      el("h2", "name inked", this.name),
      el("div", "count", el("span", "tally", el("i", `disc ${side}`), this.score), this.stock),
      el("div", "chips", this.clock, this.facts),
      this.bubble,
    ];
    this.element = el("section", { class: `card ${place}`, "data-side": side }, el("div", "inside", ...parts));
    inColorsOf(this.element, skin, side);
  }

  show() {
    const { side, table } = this;
    const { game } = table;
    const { seats, you, result } = game.room;
    const [seat, name, stock] = [seats[side], nameOf(table, side), game.stock(side)];
    setText(this.name, name);
    this.name.className = name.length > 22 ? "longest" : name.length > 10 ? "long" : "";
    setText(this.score, String(game.score(side)));
    setText(this.stock, stock === undefined ? "" : t("discs-left", { count: stock }));
    this.element.classList.toggle("on-turn", game.turn === side);
    this.element.classList.toggle("absent", !seat || seat.presence === "away");
    const chip = (/** @type {string} */ kind, /** @type {string} */ text) => el("span", `chip ${kind}`, text);
    const presence = seat && seat.presence !== "here" && side !== you && seat.presence;
    refill(
      this.facts,
      !seat && chip("presence", t("free-seat")),
      presence && chip("presence", presence === "away" ? t("away") : t("hidden")),
      // A low card has room for two.
      side === you && !(seat?.rating && game.room.time_left_ms) && chip("you", t("you")),
      seat?.computer && el("span", "chip", icon("computer"), levelName(seat.computer)),
      seat?.rating && !presence && chip("rating", ratingText(seat.rating)),
    );
    const ending = result?.winner && (result.winner === side ? "celebrate" : "mourn");
    const pose = ending || this.reaction || (game.turn === side ? "think" : "idle");
    this.element.dataset.pose = pose;
    this.pictures.forEach((image, file) => (image.hidden = file !== table.skin.sides[side].poses[pose]));
  }

  showClock() {
    const left = this.table.game.timeLeft(this.side);
    this.clock.toggleAttribute("hidden", left === undefined);
    this.clock.classList.toggle("low", left !== undefined && left < LOW_TIME);
    this.clock.classList.toggle("running", this.table.game.isTicking(this.side));
    setText(this.time, left === undefined ? "" : timeText(left));
  }

  /** Asks again for the pictures that a lost connection cut off. */
  mend() {
    this.pictures.forEach((image) => image.complete && !image.naturalWidth && image.setAttribute("src", image.src));
  }

  /** @param {Pose} pose */
  react(pose) {
    this.reaction = pose;
    clearTimeout(this.poseTimer);
    this.poseTimer = window.setTimeout(() => {
      this.reaction = undefined;
      this.show();
    }, POSE_HELD);
    if (!isCalm() && !this.table.skin.quiet) {
      const turns = pose === "gloat" ? ["scale(1.14)", "none", "scale(1.07)"] : ["rotate(-5deg)", "rotate(4deg)"];
      this.actor.animate({ transform: ["none", ...turns, "none"] }, 550);
    }
  }

  /** @param {string | undefined} text @param {string} [face] An emote's. */
  say(text, face) {
    if (text) {
      fill(this.bubble, face && picture(face), el("span", text.length > 44 ? "longest" : "", text));
      clearTimeout(this.bubbleTimer);
      this.bubbleTimer = window.setTimeout(() => fill(this.bubble), BUBBLE_SHOWN);
    }
  }
}
