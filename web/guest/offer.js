// The form that opens a room at a club.

/** @import { Offer, Side, SkinChoice } from "./types.js" */
import { closeDialog, openDialog } from "./dialogs.js";
import { el, picture } from "./dom.js";
import { select, toggleSwitch } from "./fields.js";
import { paceText, skinName } from "./phrases.js";
import { SIDES } from "./rules.js";
import { form } from "./settings.js";
import { fileOf } from "./skin.js";
import { t } from "./words.js";

const SIZES = [4, 6, 8, 10, 12, 14, 16];
/** @param {number} minutes @param {number} seconds */
function timed(minutes, seconds) {
  const clock = { time_ms: minutes * 60_000, increment_ms: seconds * 1000 };
  return { clocks: { black: clock, white: clock }, days: null };
}
/** @type {Record<string, Pick<Offer, "clocks" | "days">>} */
const PACES = {
  none: { clocks: null, days: null },
  ...{ "1+0": timed(1, 0), "3+2": timed(3, 2), "5+3": timed(5, 3), "10+5": timed(10, 5), "20+10": timed(20, 10) },
  ...{ "60+30": timed(60, 30), "120+30": timed(120, 30) },
  ...Object.fromEntries([1, 3, 7, 14].map((days) => [`${days}d`, { clocks: null, days }])),
};

/** @type {Offer | undefined} Kept, so that the form opens as it was left. */
let draft;
let pace = "none";

/** @param {SkinChoice[]} skins @param {(offer: Offer) => void} open */
export function openOfferForm(skins, open) {
  const [first] = skins;
  if (!first) {
    return;
  }
  const terms = { clocks: null, days: null, handicap: null, rated: false, listed: true };
  const offer = (draft ??= { rules: { ...first.rules }, skin: first.id, side: first.rules.first, ...terms });
  /** @param {string} name @param {string} value @param {() => void} choose @param {(Node | string)[]} label */
  const tile = (name, value, choose, ...label) => {
    const radio = el("input", { type: "radio", name, value });
    radio.checked = value === offer.skin || value === offer.side;
    radio.addEventListener("change", choose);
    return el("label", "tile", radio, el("span", {}, ...label));
  };
  const piece = (/** @type {string} */ skin, /** @type {Side} */ side) => picture(fileOf(skin, `${side}-piece.png`));

  const sizes = select(
    "size",
    t("board-size"),
    SIZES.map((n) => [`${n}`, `${n}×${n}`]),
    `${offer.rules.size}`,
  );
  const paces = select(
    "pace",
    t("clock"),
    Object.entries(PACES).map(([id, time]) => [id, paceText(time)]),
    pace,
  );
  sizes.list.addEventListener("change", () => (offer.rules.size = Number(sizes.list.value)));
  paces.list.addEventListener("change", () => (pace = paces.list.value));
  const sides = el("div", "choices");
  const showSides = () => {
    const tiles = SIDES.map((side) => {
      const label = el("span", {}, t(`side-${side}`), side === offer.rules.first && el("small", {}, t("moves-first")));
      return tile("side", side, () => (offer.side = side), piece(offer.skin, side), label);
    });
    sides.replaceChildren(...tiles);
  };
  showSides();
  const looks = skins.map((skin) => {
    const choose = () => {
      Object.assign(offer, { skin: skin.id, rules: { ...skin.rules }, side: skin.rules.first });
      sizes.list.value = `${skin.rules.size}`;
      showSides();
    };
    return tile(
      "skin",
      skin.id,
      choose,
      el("span", "pieces", ...SIDES.map((side) => piece(skin.id, side))),
      skinName(skin),
    );
  });
  const submit = () => {
    const { size, stock } = offer.rules;
    closeDialog();
    // A stock is measured for its own board.
    const isOwnBoard = skins.find(({ id }) => id === offer.skin)?.rules.size === size;
    open({ ...offer, ...PACES[pace], rules: { ...offer.rules, stock: isOwnBoard ? stock : null } });
  };
  const fields = [
    el("fieldset", {}, el("legend", "unseen", t("skin")), el("div", "choices three", ...looks)),
    el("div", "pair", sizes.field, paces.field),
    el("fieldset", {}, el("legend", {}, t("you-play")), sides),
    el(
      "div",
      {},
      toggleSwitch("rated", t("rated-game"), offer.rated, (isOn) => (offer.rated = isOn)),
      toggleSwitch("private", t("private"), !offer.listed, (isOn) => (offer.listed = !isOn)),
    ),
    el("button", { class: "gold", "data-do": "open" }, t("open-game")),
  ];
  openDialog(t("new-game"), form("", submit, ...fields));
}
