// What lies over the board before a game and after it.

/** @import { Result, Side, Table } from "./types.js" */
import { chooseLevel } from "./dialogs.js";
import { button, el, icon, picture } from "./dom.js";
import { toast } from "./notices.js";
import { earlyEndText, termsText, winnerText } from "./phrases.js";
import { other } from "./rules.js";
import { fileOf, inColorsOf } from "./skin.js";
import { t } from "./words.js";

/** @param {Table} table */
export function invitation(table) {
  const { id, offer, you } = table.game.room;
  const link = el("p", "link", new URL(`#${id}`, location.href).href);
  // A page on plain http has no other clipboard.
  const copy = () => {
    getSelection()?.selectAllChildren(link);
    toast(document.execCommand("copy") ? t("link-is-copied") : t("copy-by-hand"));
  };
  const computer = () => chooseLevel(offer.rated, (level) => table.act({ "call-computer": level }));
  const mayDecide = you && table.isClub() && table.isOnline();
  return el(
    "div",
    "invitation panel",
    el("h2", {}, t("invite")),
    el("small", {}, termsText(offer)),
    link,
    button("copy", "gold", copy, icon("copy"), t("copy-link")),
    el(
      "div",
      "pair",
      mayDecide && button("computer", "", computer, t("play-computer")),
      mayDecide && button("cancel", "", () => table.act("cancel"), t("cancel-game")),
    ),
  );
}

/** @param {Table} table @param {Result} result @param {() => void} dismiss */
export function ending(table, result, dismiss) {
  const { game, skin } = table;
  const { you, offer } = game.room;
  const { winner, rating_change } = result;
  const first = winner ?? you ?? "black";
  const isClose = !result.early_end && Math.abs(game.score("black") - game.score("white")) <= offer.rules.size;
  const comfort = isClose ? t("ending-so-close") : t("ending-good-try");
  const hasLost = you && winner === other(you);
  const change = you && rating_change?.[you];
  const facts = [
    (hasLost || (!you && winner)) && winnerText(table, result),
    earlyEndText(table, result),
    typeof change === "number" && t("rating-change", { change: change < 0 ? `−${-change}` : `+${change}` }),
  ].filter(Boolean);
  const actor = (/** @type {Side} */ side) => {
    const { poses, figure } = skin.sides[side];
    const pose = !winner ? "gloat" : side === winner ? "celebrate" : "mourn";
    const score = el("b", "inked", String(game.score(side)));
    const image = picture(fileOf(skin.id, poses[pose]), figure ? "figure" : "portrait");
    return inColorsOf(el("div", pose, image, score), skin, side);
  };
  const title = hasLost ? comfort : !you && winner ? t("game-over") : winnerText(table, result);
  const back = button("final-board", "", dismiss, t("final-board"));
  const element = el(
    "div",
    "ending",
    el("h2", title.length > 10 ? "inked long" : "inked", title),
    el("div", "podium", actor(first), actor(other(first))),
    el("div", "verdict", facts.length > 0 && el("p", {}, facts.join(" · ")), back),
  );
  return inColorsOf(element, skin, first);
}
