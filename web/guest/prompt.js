// The line beside the board: whose turn it is, or the one question that most needs an answer.

/** @import { Table } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { button, el, icon, refill, setText } from "./dom.js";
import { nameOf, timeText, winnerText } from "./phrases.js";
import { other } from "./rules.js";
import { t } from "./words.js";

export class Prompt {
  text = el("p", { "aria-live": "polite" });
  detail = el("small");
  answers = el("div", "answers");
  element = el("div", "prompt", el("div", "words", this.text, this.detail), this.answers);

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {string | undefined} aimed */
  show(aimed) {
    const [kind, text, detail, ...answers] = this.choose(aimed);
    if (this.element.dataset.kind !== kind) {
      this.element.dataset.kind = kind;
    }
    setText(this.text, text);
    this.text.classList.toggle("long", text.length > (answers.some(Boolean) ? 36 : 32));
    setText(this.detail, detail);
    refill(this.answers, ...answers);
  }

  /** @param {string | undefined} aimed @returns {[kind: string, text: string, detail: string, ...Child[]]} */
  choose(aimed) {
    const { table } = this;
    const { game } = table;
    const { you, proposals, result, watchers, offer } = game.room;
    const name = you ? nameOf(table, other(you)) : "";
    const [asked, asking] = you && table.isOnline() ? [proposals[other(you)], proposals[you]] : [];
    const claimIn = table.isOnline() ? game.claimIn : undefined;
    /** @param {string} does @param {unknown} action @param {Child[]} label */
    const answer = (does, action, ...label) =>
      button(does, does.startsWith("decline") ? "" : "gold", () => table.act(action), ...label);
    const aside = (/** @type {string[]} */ ...first) =>
      [...first, watchers && t("watchers", { count: watchers })].filter(Boolean).join(" · ");

    if (aimed) {
      const confirm = button(
        `confirm-${aimed}`,
        "gold",
        () => table.play(aimed),
        icon("check"),
        `${t("play")} ${aimed}`,
      );
      return ["aimed", t("tap-again"), "", confirm];
    } else if (asked) {
      const yes = answer(`accept-${asked}`, { accept: asked }, t("yes"));
      return ["asked", t(`asks-${asked}`, { name }), "", answer(`decline-${asked}`, { decline: asked }, t("no")), yes];
    } else if (result) {
      const again = you && !asking && table.isOnline() && answer("rematch", { propose: "rematch" }, t("rematch"));
      return ["over", asking ? t("asked-rematch") : winnerText(table, result), aside(tallyText(table)), again];
    } else if (claimIn === 0) {
      return ["claim", t("is-away", { name }), "", answer("claim", "claim", t("claim"))];
    } else if (!game.turn) {
      return ["waiting", game.hasBegun ? t("game-over") : t("waiting"), aside()];
    }
    const left = offer.rules.goal === "fewest" ? t("goal-fewest") : t("squares-left", { count: game.empties });
    const usual = aside(asking ? t(`asked-${asking}`) : left, asking ? "" : tallyText(table));
    const detail = claimIn ? t("claim-in", { time: timeText(claimIn) }) : usual;
    return game.turn === you
      ? ["yours", t("your-move"), detail]
      : ["theirs", t(claimIn ? "is-away" : "to-move", { name: nameOf(table, game.turn) }), detail];
  }
}

/** @param {Table} table The running score, the near player's first; empty until a game has ended. */
function tallyText({ game }) {
  const { wins, draws } = game.room.tally;
  const near = game.room.you ?? "black";
  const parts = [t("tally", { own: wins[near], other: wins[other(near)] }), draws && t("draws", { count: draws })];
  return wins.black + wins.white + draws ? parts.filter(Boolean).join(", ") : "";
}
