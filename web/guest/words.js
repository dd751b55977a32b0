// Messages in the player's language.

import { fetchJson } from "./fetching.js";
import { recall } from "./stored.js";

export const LANGUAGES = { en: "English", nb: "Norsk", sk: "Slovenčina", id: "Bahasa Indonesia" };
/** @type {Record<string, string>} */
const ALIASES = { no: "nb", nn: "nb", in: "id" };

export let language = "en";
/** @type {Record<string, string | Record<string, string>>} One that depends on `count` has a text for each plural. */
let messages = {};

/** Takes up the language that the player chose, or else the browser's. */
export async function loadWords() {
  const wishes = [recall("language") ?? "", ...navigator.languages].map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  const code =
    wishes.map((wish) => ALIASES[wish] ?? wish).find((wish) => Object.keys(LANGUAGES).includes(wish)) ?? "en";
  messages = await fetchJson(`words/${code}.json`);
  document.documentElement.lang = language = code;
}

/** @param {string} key */
export const hasWords = (key) => key in messages;

/** @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  const message = messages[key];
  if (message === undefined) {
    console.error(`no message: ${key}`);
    return key;
  }
  const plural = () => new Intl.PluralRules(language).select(Number(values.count));
  const text = typeof message === "string" ? message : (message[plural()] ?? message.other ?? "");
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
