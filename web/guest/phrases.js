// Players, times, terms and results, put into words.

/** @import { Occupant, Offer, Rating, Result, Side, SkinChoice, Table } from "./types.js" */
import { hasWords, t } from "./words.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** @param {string} level */
export const levelName = (level) => (hasWords(`level-${level}`) ? t(`level-${level}`) : level);

/** @param {SkinChoice} skin */
export const skinName = ({ id, name }) => (hasWords(`skin-${id}-name`) ? t(`skin-${id}-name`) : name);

/** @param {Occupant | null} seat @param {string} nameless */
export function occupantName(seat, nameless = t("a-person")) {
  return seat?.name ?? (seat?.computer ? t("computer-level", { level: levelName(seat.computer) }) : nameless);
}

/** @param {Table} table @param {Side} side A player without a name goes by their character's. */
export const nameOf = ({ game, skin }, side) => game.room.seats[side]?.name ?? skin.voices[side].name;

/** @param {Rating} rating */
export const ratingText = ({ points, provisional }) => `${points}${provisional ? "?" : ""}`;

/** @param {number} milliseconds */
export function timeText(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor((seconds % DAY) / HOUR), Math.floor((seconds % HOUR) / MINUTE)];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (seconds >= DAY) {
    return t("days-hours", { days: Math.floor(seconds / DAY), hours });
  }
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % MINUTE)}`;
}

/** @param {number} milliseconds How long until a running clock with this much left reads otherwise. */
export const untilTick = (milliseconds) => (milliseconds % 1000 || 1000) + 5;

/** @param {Pick<Offer, "clocks" | "days">} offer */
export function paceText({ clocks, days }) {
  if (!clocks) {
    return days ? t("days-a-move", { count: days }) : t("no-clock");
  }
  const texts = [clocks.black, clocks.white].map(({ time_ms, increment_ms }) => {
    const time = time_ms % 60_000 ? timeText(time_ms) : t("minutes", { count: time_ms / 60_000 });
    return increment_ms ? `${time} + ${t("seconds", { count: increment_ms / 1000 })}` : time;
  });
  return [...new Set(texts)].join(" / ");
}

/** @param {Offer} offer */
export function termsText(offer) {
  const { size, stock, goal } = offer.rules;
  const terms = [
    `${size}×${size}`,
    (offer.clocks || offer.days) && paceText(offer),
    stock && t("stock-each", { count: stock }),
    goal === "fewest" && t("goal-fewest"),
    offer.handicap && t("handicap", { count: offer.handicap.corners }),
    offer.rated && t("rated"),
  ];
  return terms.filter(Boolean).join(" · ");
}

/** @param {Table} table @param {Result} result Why it ended early; empty if it did not. */
export function earlyEndText(table, { early_end }) {
  if (early_end === "draw-agreed") {
    return t("draw-agreed");
  }
  const [[how, side] = []] = Object.entries(early_end ?? {});
  return how && side && hasWords(how) ? t(how, { name: nameOf(table, side) }) : "";
}

/** @param {Table} table @param {Result} result */
export function winnerText(table, { winner }) {
  if (!winner) {
    return t("draw");
  }
  return winner === table.game.room.you ? t("ending-you-win") : t("wins", { name: nameOf(table, winner) });
}

/** @param {{ reason: string, message: string }} refusal A later server may have reasons that only it can word. */
export const refusalText = ({ reason, message }) => (hasWords(`refused-${reason}`) ? t(`refused-${reason}`) : message);
