// The player's name, language and switches.

import { closeDialog, openDialog } from "./dialogs.js";
import { el, icon } from "./dom.js";
import { select, toggleSwitch } from "./fields.js";
import { followMusicSwitch } from "./sound.js";
import { asName, isOn, recall, remember, toggle } from "./stored.js";
import { LANGUAGES, language, loadWords, t } from "./words.js";

function nameField() {
  const input = el("input", { name: "name", maxlength: "40", autocomplete: "nickname", enterkeyhint: "go" });
  input.value = recall("name") ?? "";
  return { input, field: el("label", "field", el("span", {}, t("your-name")), input) };
}

/** @param {() => void} changed */
function languageField(changed) {
  const { list, field } = select("language", t("language"), Object.entries(LANGUAGES), language);
  list.addEventListener("change", async () => {
    remember("language", list.value);
    await loadWords();
    changed();
  });
  return field;
}

/** @param {string} kind @param {() => void} submit @param {Node[]} children */
export function form(kind, submit, ...children) {
  const element = el("form", kind, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** What a newcomer sees first. @param {() => void} done @param {string} typed @returns {HTMLElement} */
export function welcome(done, typed = "") {
  const { input, field } = nameField();
  input.value = typed;
  const submit = () => {
    remember("name", asName(input.value));
    done();
  };
  const element = form(
    "panel welcome",
    submit,
    field,
    el("small", {}, t("name-optional")),
    el("button", { class: "gold large", "data-do": "start" }, icon("play"), t("play")),
    languageField(() => element.replaceWith(welcome(done, input.value))),
  );
  return element;
}

/** @param {{ renamed: () => void, changed: () => void, translated: () => void }} listener */
export function openSettings(listener) {
  const { input, field } = nameField();
  /** @param {"music" | "sounds" | "emotes"} key @param {string} label */
  const switchFor = (key, label) =>
    toggleSwitch(key, label, isOn(key), () => {
      toggle(key);
      void followMusicSwitch();
      listener.changed();
    });
  const rename = () => {
    if (asName(input.value) !== recall("name")) {
      remember("name", asName(input.value));
      listener.renamed();
    }
  };
  const translated = () => {
    rename();
    listener.translated();
    openSettings(listener);
  };
  const switches = [
    switchFor("music", t("music")),
    switchFor("sounds", t("sounds")),
    switchFor("emotes", t("show-emotes")),
  ];
  const done = el("button", { class: "gold", "data-do": "done" }, t("done"));
  const fields = form("", closeDialog, field, languageField(translated), el("div", {}, ...switches), done);
  openDialog(t("menu"), fields).addEventListener("close", rename);
}
