// Fetching a skin, and dressing the page in it.

/** @import { Side, Skin, SkinChoice } from "./types.js" */
import { cssUrl, withVariables } from "./dom.js";
import { fetchJson, fetchPicture } from "./fetching.js";
import { language } from "./words.js";

const ESSENTIAL = ["board.jpg", "frame.png", "black-piece.png", "white-piece.png"];

/** @param {string} skin @param {string} name */
export const fileOf = (skin, name) => `skin-${encodeURIComponent(skin)}/${name}`;

/** @type {Promise<SkinChoice[]> | undefined} */
let choices;
export const skinChoices = () => (choices ??= fetchJson("skins.json"));

/** @param {string} id @returns {Promise<Skin>} Once there is enough of it to play in. */
export async function loadSkin(id) {
  const [look, voices] = await Promise.all(["look", language].map((name) => fetchJson(fileOf(id, `${name}.json`))));
  if (!look) {
    // A host shows one skin, whatever its room asks for.
    const [first] = await fetchJson("skins.json");
    return loadSkin(first.id);
  }
  const arrived = await Promise.all(ESSENTIAL.map((name) => fetchPicture(fileOf(id, name))));
  if (arrived.includes(false)) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return loadSkin(id);
  }
  return { ...look, id, voices };
}

/** @param {Skin} [skin] Without one, the page has its own colours. */
export function dress(skin) {
  const root = document.documentElement;
  root.style.cssText = "";
  root.className = skin ? `${skin.lettering} ${skin.quiet ? "quiet" : "lively"}` : "";
  if (skin) {
    const pictures = ["background.jpg", ...ESSENTIAL].map((name) => [name.slice(0, -4), cssUrl(fileOf(skin.id, name))]);
    withVariables(root, { ...skin.colors, ...Object.fromEntries(pictures) });
  }
}

/** @template {HTMLElement} Styled @param {Styled} element @param {Skin} skin @param {Side} side */
export function inColorsOf(element, skin, side) {
  const { color, glow } = skin.sides[side];
  return withVariables(element, { color, glow, piece: `var(--${side}-piece)` });
}
