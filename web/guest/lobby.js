// A club's lobby.

/** @import { Listing, Lobby, Occupant, Offer, SkinChoice } from "./types.js" */
import { button, el, icon, picture, refill } from "./dom.js";
import { openOfferForm } from "./offer.js";
import { occupantName, ratingText, termsText } from "./phrases.js";
import { SIDES, other } from "./rules.js";
import { fileOf } from "./skin.js";
import { recall } from "./stored.js";
import { t } from "./words.js";

/** @typedef {{ go: (room: string) => void, open: (offer: Offer) => void, openMenu: () => void }} Doors */

export class LobbyScreen {
  player = el("div", "player");
  lists = el("div", "lists");

  /** @param {SkinChoice[]} skins @param {Doors} doors */
  constructor(skins, doors) {
    this.skins = skins;
    this.doors = doors;
    const [left, right] = ["white", "black"].map((side) => picture(fileOf(skins[0]?.id ?? "", `${side}-gloat.png`)));
    const start = button("new-game", "gold large", () => openOfferForm(skins, doors.open), icon("play"), t("new-game"));
    const logo = el("h1", {}, el("img", { class: "logo", src: "art/logo.svg", alt: "Turncoat" }));
    const hosts = el("div", "hosts", left, picture("art/ship.svg", "ship"), right);
    this.element = el("div", "lobby", logo, hosts, el("div", "panel desk", start, this.player), this.lists);
  }

  /** @param {Lobby} lobby */
  show({ mine, challenges, games, ladder, rating }) {
    const standing = el("small", {}, rating ? t("your-rating", { rating: ratingText(rating) }) : t("no-rating"));
    const name = el("span", "who", el("bdi", {}, recall("name") || t("a-person")), standing);
    const menu = button(
      "menu",
      "row",
      this.doors.openMenu,
      icon("person"),
      name,
      icon("settings"),
      el("span", "unseen", t("menu")),
    );
    refill(this.player, menu);
    const rungs = ladder.map(({ name, rating, games }, at) => {
      const who = el(
        "span",
        "who",
        el("bdi", {}, name ?? t("a-person")),
        el("small", {}, t("games", { count: games })),
      );
      return el("div", "row", el("b", "rank", `${at + 1}`), who, el("b", {}, ratingText(rating)));
    });
    const rows = (/** @type {Listing[]} */ listings) => listings.map((listing) => this.row(listing));
    refill(
      this.lists,
      mine.length > 0 && list("mine", "games", t("my-games"), rows(mine)),
      list("challenges", "flame", t("challenges"), rows(challenges), t("no-challenges")),
      games.length > 0 && list("games", "board", t("games-to-watch"), rows(games)),
      list("ladder", "trophy", t("ladder"), rungs, t("no-ladder")),
    );
  }

  /** @param {Listing} listing */
  row(listing) {
    const { id, offer, seats, you } = listing;
    const seated = (you ? [other(you)] : SIDES).flatMap((side) => seats[side] ?? []);
    const names = seated.flatMap((seat, at) => [at ? " – " : "", el("bdi", {}, ratedName(seat))]);
    const who = el(
      "span",
      "who",
      el("span", {}, ...(names.length ? names : [t("waiting")])),
      el("small", {}, termsText(offer)),
    );
    // Only the club's own skins, so that no list can make it paint a hundred mixes.
    const skin = this.skins.find((known) => known.id === offer.skin)?.id ?? "classic";
    const piece = picture(fileOf(skin, `${you ?? (seats.black ? "black" : "white")}-piece.png`));
    const [state, isUrgent] = stateOf(listing);
    return button(
      `room-${id}`,
      "row",
      () => this.doors.go(id),
      piece,
      who,
      el("span", isUrgent ? "tag gold" : "tag", state),
    );
  }
}

/** @param {Occupant} seat */
const ratedName = (seat) => occupantName(seat) + (seat.rating ? ` (${ratingText(seat.rating)})` : "");

/** @param {Listing} listing @returns {[string, boolean]} And whether it calls for the player. */
function stateOf({ you, turn, result, seats }) {
  if (!you) {
    return seats.black && seats.white ? [t("watch-game"), false] : [t("play"), true];
  } else if (result) {
    return [!result.winner ? t("draw") : result.winner === you ? t("won") : t("lost"), false];
  }
  return turn === you ? [t("your-move"), true] : [turn ? t("their-move") : t("show-game"), false];
}

/** @param {string} kind @param {string} sign @param {string} title @param {HTMLElement[]} rows */
function list(kind, sign, title, rows, whenEmpty = "") {
  const items = rows.length ? el("ul", {}, ...rows.map((row) => el("li", {}, row))) : el("small", {}, whenEmpty);
  return el("section", `panel ${kind}`, el("h2", {}, icon(sign), title), items);
}
