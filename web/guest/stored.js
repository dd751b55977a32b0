// What the browser remembers. Where it refuses to, things last as long as the tab, or at least the page.

/** @typedef {"token" | "name" | "language" | "music" | "sounds" | "emotes"} Key */

/** @type {Map<Key, string>} */
const inPage = new Map();
const STORES = /** @type {const} */ (["localStorage", "sessionStorage"]);

/** @param {Key} key */
export function recall(key) {
  let value = inPage.get(key);
  for (const store of STORES) {
    try {
      value ??= window[store].getItem(`turncoat-guest-${key}`) ?? undefined;
    } catch {
      continue;
    }
  }
  return value;
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  inPage.set(key, value);
  for (const store of STORES) {
    try {
      return window[store].setItem(`turncoat-guest-${key}`, value);
    } catch {
      continue;
    }
  }
}

/** @param {"music" | "sounds" | "emotes"} key Music begins off, since a tune outweighs all the rest. */
export const isOn = (key) => (recall(key) ?? (key === "music" ? "off" : "on")) === "on";

/** @param {"music" | "sounds" | "emotes"} key */
export const toggle = (key) => remember(key, isOn(key) ? "off" : "on");

/** The secret that is this player's seats and rating. */
export function token() {
  let secret = recall("token") ?? "";
  if (!/^[a-z0-9]{32,64}$/i.test(secret)) {
    secret = Array.from(crypto.getRandomValues(new Uint8Array(20)), (n) => n.toString(16).padStart(2, "0")).join("");
    remember("token", secret);
  }
  return secret;
}

/** @param {string} text As much of it as a server takes for a name. */
export function asName(text) {
  const plain = text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, " ").trim();
  return [...plain].slice(0, 40).join("").trim();
}
