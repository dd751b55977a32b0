// Questions that cover the page.

/** @import { Child } from "./dom.js" */
import { button, el, icon, picture } from "./dom.js";
import { levelName } from "./phrases.js";
import { t } from "./words.js";

const EMOTES = ["hello", "well-played", "wow", "oops", "thinking", "good-game"];
const LEVELS = ["novice", "greedy", "blocker", "casual", "club", "expert", "master", "champion"];

/** @param {string} emote */
export const emoteFace = (emote) => `faces/${emote}.svg`;

export const closeDialog = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  closeDialog();
  const close = button("close", "round", closeDialog, icon("close"));
  close.setAttribute("aria-label", t("close"));
  const sheet = el("div", "sheet", el("header", {}, el("h2", {}, title), close), ...children);
  const dialog = el("dialog", { class: "panel", "aria-label": title }, sheet);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} name @param {string} kind @param {() => void} act @param {Child[]} label */
function choice(name, kind, act, ...label) {
  const choose = () => {
    closeDialog();
    act();
  };
  return button(name, kind, choose, ...label);
}

/** @param {string} question @param {string} yes @param {string} no @param {() => void} act */
export function confirm(question, yes, no, act) {
  openDialog(question, el("div", "pair", button("no", "", closeDialog, no), choice("yes", "gold", act, yes)));
}

/** @param {(emote: string) => void} send */
export function chooseEmote(send) {
  const faces = EMOTES.map((id) => choice(id, "emote", () => send(id), picture(emoteFace(id)), t(`emote-${id}`)));
  openDialog(t("say-something"), el("div", "choices three", ...faces));
}

/** @param {boolean} isRated @param {(level: string) => void} call */
export function chooseLevel(isRated, call) {
  const levels = LEVELS.map((id, at) => choice(id, "", () => call(id), el("b", "rank", `${at + 1}`), levelName(id)));
  openDialog(t("play-computer"), isRated && el("p", {}, t("computer-unrated")), el("div", "choices levels", ...levels));
}
