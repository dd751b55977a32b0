// The row of round buttons in a room.

/** @import { Table } from "./types.js" */
import { chooseEmote, confirm } from "./dialogs.js";
import { button, el, icon, refill } from "./dom.js";
import { followMusicSwitch } from "./sound.js";
import { isOn, toggle } from "./stored.js";
import { saveTranscript } from "./transcript.js";
import { t } from "./words.js";

/** @param {string} name @param {string} sign @param {string} label @param {() => void} act */
export function tool(name, sign, label, act, isEnabled = true) {
  const element = button(name, "tool", act, el("span", "badge", icon(sign)), label);
  element.disabled = !isEnabled;
  return element;
}

/** @param {HTMLElement} row @param {Table} table */
export function showTools(row, table) {
  const { game, act } = table;
  const { you, turn, result, proposals } = game.room;
  const isOnline = table.isOnline();
  const mayAsk = Boolean(isOnline && you && !proposals[you]);
  const resign = () => confirm(t("resign-sure"), t("resign"), t("play-on"), () => act("resign"));
  const music = tool("music", isOn("music") ? "music-on" : "music-off", t("music"), () => {
    toggle("music");
    void followMusicSwitch();
    showTools(row, table);
  });
  music.setAttribute("aria-pressed", String(isOn("music")));
  const inPlay = you &&
    turn && [
      tool("takeback", "undo", t("takeback"), () => act({ propose: "takeback" }), mayAsk && game.placed[you] > 0),
      tool("draw", "half", t("offer-draw"), () => act({ propose: "draw" }), mayAsk),
      tool("resign", "flag", t("resign"), resign, isOnline),
    ];
  refill(
    row,
    table.isClub() && tool("lobby", "back", t("lobby"), table.leave),
    you && game.hasBegun && tool("emote", "smile", t("say"), () => chooseEmote((emote) => act({ emote })), isOnline),
    ...(inPlay || []),
    result && tool("save", "save", t("save-moves"), () => saveTranscript(table)),
    music,
    tool("menu", "menu", t("menu"), table.openMenu),
  );
}
