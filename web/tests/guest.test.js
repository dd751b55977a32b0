// The guest page, as its players meet it. Run by scripts/test-guest.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { cli } from "./club.js";
import { DESKTOP, story } from "./guest.js";

/** The One Piece folder may be left out of a build. */
const LIVELY = existsSync(new URL("../../assets/themes/one-piece", import.meta.url)) ? "one-piece" : "fox-owl";
const MARKUP = "<img src=x>";
const LONGEST_NAME = "Maximiliána Drahomíra Hviezdoslavová XIV";

/** @param {import("./guest.js").Guest} guest What `turncoat-cli show` makes of the moves that they save. */
async function savedGame(guest) {
  const [download] = await Promise.all([guest.page.waitForEvent("download"), guest.press("save")]);
  return JSON.parse(cli("show", await download.path(), "--json"));
}

/** @param {import("./guest.js").Guest} guest */
async function assertSavesItsBoard(guest) {
  const saved = await savedGame(guest);
  const sides = await guest.page.$$eval("[data-square]", (cells) => cells.map((cell) => cell.classList[0]));
  assert.equal(saved.board, sides.map((side) => (side === "black" ? "X" : side === "white" ? "O" : "-")).join(""));
  assert.deepEqual([saved.turn, saved.warnings], [null, []]);
  return saved;
}

story("two phones play by a link, through a reload and a crash of the server", async (club, newGuest) => {
  const [ann, bob] = [await newGuest(), await newGuest({ locale: "sk-SK" })];
  await ann.arrive(club.address, MARKUP);
  const link = await ann.opens({ pace: "10+5", switches: ["private"] });
  assert.equal(link, ann.page.url());
  await ann.looksRight("waiting");
  await ann.press("copy");
  await ann.sees("#toast", "The link is copied");
  await bob.page.goto(link);
  await bob.sees("label", "Tvoje meno");
  await bob.looksRight("welcome-sk");
  await bob.arrive(link);
  await bob.sees(".far .name", MARKUP);
  assert.equal(await bob.count('img[src="x"]'), 0);
  await bob.sees(".near .name", "Biely");
  await ann.sees(".far .name", "White");

  await ann.touch("[data-square=a1]");
  await ann.sees("#toast", "Not a1: a move must flip at least one disc");
  await ann.plays("f5");
  await bob.sees("[data-square=f5].black.last");
  await bob.page.reload();
  await bob.plays("d6");
  await ann.reaches(2);

  await club.crash();
  await bob.sees("#offline", "Pripájam sa znova");
  await ann.sees("#offline", "Reconnecting");
  await ann.plays("c3");
  await ann.sees("[data-pending=true] [data-square=c3].black");
  await ann.looksRight("reconnecting");
  await club.start();
  await Promise.all([ann.reaches(3), bob.reaches(3)]);
  assert.deepEqual(await bob.discs(), ["c3 d4 e4 e5 f5", "d5 d6"]);
  assert.deepEqual(await ann.discs(), await bob.discs());
  await bob.sees(".near .clock.running", /^\d+:\d\d$/);
  await bob.looksRight("classic-sk");

  await ann.press("menu");
  await ann.page.fill("[name=name]", LONGEST_NAME);
  await ann.page.selectOption("[name=language]", "nb");
  await ann.sees("dialog h2", "Meny");
  await ann.looksRight("menu-nb");
  await ann.press("done");
  await bob.sees(".far .name", LONGEST_NAME);
  await ann.page.reload();
  await ann.sees("[data-do=resign]", "Gi opp");
  await ann.looksRight("classic-nb");
});

story("a thumb aims and confirms on 16×16, and the characters react", async (club, newGuest) => {
  const ann = await newGuest({ reducedMotion: "no-preference", locale: "sk" });
  let [weight, tunes] = [0, 0];
  ann.page.on("response", (response) => {
    tunes += Number(response.url().endsWith("tune.audio"));
    weight += Number(response.headers()["content-length"] ?? 0);
  });
  await ann.meddle({ down: (message) => ({ ...message, offer: message.offer && { ...message.offer, skin: LIVELY } }) });
  await ann.arrive(await club.botOpens("--preset", "one-piece"), "Anička");
  await ann.sees(".bubble span");
  await ann.sees(".legal");
  const square = await ann.page.getAttribute(".legal", "data-square");
  await ann.touch(`[data-square=${square}]`);
  await ann.sees(`[data-square=${square}].aimed.empty`);
  await ann.looksRight("aiming-sk");
  await ann.press(`confirm-${square}`);
  await ann.sees(`[data-square=${square}]:not(.empty)`);

  const poses = await ann.page.evaluateHandle(() => {
    const seen = new Set();
    const note = () => document.querySelectorAll(".card").forEach((card) => seen.add(card.getAttribute("data-pose")));
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["data-pose"] });
    return seen;
  });
  await ann.playsOn(90);
  assert(await poses.evaluate((seen) => seen.has("gloat") && seen.has("recoil")));
  await ann.looksRight("lively-sk");
  for (const [name, width, height] of /** @type {const} */ ([
    ["landscape", 750, 342],
    ["small", 320, 568],
    ["tall", 412, 840],
  ])) {
    await ann.page.setViewportSize({ width, height });
    await ann.looksRight(`lively-${name}-sk`);
  }
  assert(weight > 200_000 && weight < 500_000, `${weight} bytes`);
  assert.equal(tunes, 0);
  await ann.hears("a sound", (played) => played.some(({ loop }) => !loop));
  await ann.press("music");
  await ann.hears("the tune", (played) => played.some(({ loop, seconds }) => loop && seconds > 20));
  await ann.page.reload();
  await ann.sees("[data-do=music][aria-pressed=true]");
});

story("takeback, draw, rematch and resignation, with emotes and a watcher", async (club, newGuest) => {
  const ann = await (await newGuest()).arrive(club.address, "Ann");
  const link = await ann.opens({ skin: "red-blue" });
  const bob = await (await newGuest({ locale: "id" })).arrive(link, "Bob");
  await ann.plays("f5");
  const eve = await (await newGuest(DESKTOP)).arrive(link);
  await ann.sees(".prompt", "1 watching");
  await eve.sees("[data-side=black] .stock", "29 left");
  assert.equal(await eve.count(".legal, [data-do=resign], [data-do=emote]"), 0);

  await ann.press("takeback");
  await bob.sees("[data-do=accept-takeback]");
  await bob.looksRight("asked-id");
  await bob.press("accept-takeback");
  await ann.reaches(0);
  await eve.sees("[data-side=black] .stock", "30 left");
  await ann.press("draw");
  await bob.press("decline-draw");
  await ann.sees("#toast", "Bob says no to a draw");
  await ann.press("draw");
  await ann.sees("#toast", "cannot be done just now");

  await eve.press("menu");
  await eve.page.uncheck("[name=emotes]");
  await eve.press("done");
  await bob.press("emote");
  await bob.looksRight("emotes-id");
  await bob.press("wow");
  await ann.sees("#spoken", "Bob: Wow!");
  await ann.plays("d3");
  await ann.looksRight("red-blue");
  await eve.reaches(1);
  assert.doesNotMatch(await eve.page.innerText("#spoken"), /Wow/);

  await bob.press("draw");
  await ann.press("accept-draw");
  await eve.sees(".ending", "Both agreed to a draw");
  await ann.press("rematch");
  await bob.press("accept-rematch");
  await ann.sees(".near[data-side=white]");
  await bob.press("resign", "no");
  await bob.plays("f5");
  await bob.press("resign", "yes");
  await ann.sees(".ending", "Bob resigned");
  await ann.sees(".prompt", "Games won 1–0, 1 draw");
  await bob.looksRight("lost-id");
  const { names, stock, result, transcript } = await savedGame(ann);
  assert.deepEqual(
    [names, stock],
    [
      { black: "Bob", white: "Ann" },
      { black: 29, white: 30 },
    ],
  );
  assert.deepEqual([transcript, result.winner, result.by], ["f5", "white", "resignation"]);
});

story("a whole game with a handicap against the computer, by keyboard, and its moves saved", async (club, newGuest) => {
  const ann = await newGuest({ ...DESKTOP, reducedMotion: "no-preference" });
  // Only the game itself offers a handicap.
  const handicap = { side: "black", corners: 3 };
  await ann.meddle({ up: (message) => ({ ...message, offer: message.offer && { ...message.offer, handicap } }) });
  await ann.arrive(club.address, "Ann f5");
  await ann.opens({ skin: LIVELY, size: "6", side: "black" });
  await ann.press("computer");
  await ann.looksRight("levels");
  await ann.press("novice");
  await ann.sees(".legal");
  const square = (await ann.page.getAttribute(".legal", "data-square")) ?? "";
  const [right, down] = [square.charCodeAt(0) - "c".charCodeAt(0), Number(square[1]) - 3];
  await ann.page.focus('[data-square][tabindex="0"]');
  for (const [steps, back, on] of /** @type {const} */ ([
    [right, "Left", "Right"],
    [down, "Up", "Down"],
  ])) {
    for (let step = 0; step < Math.abs(steps); step++) {
      await ann.page.keyboard.press(`Arrow${steps < 0 ? back : on}`);
    }
  }
  assert.equal(await ann.page.getAttribute(":focus", "aria-label"), `${square}, legal, flips 1 disc`);
  await ann.page.keyboard.press("Enter");
  await ann.sees("#spoken", `plays ${square} and flips 1 disc`);
  await ann.looksRight("desktop");
  await ann.playsOn();
  await ann.sees(".ending");
  await ann.looksRight("desktop-ending");
  await ann.press("final-board");
  assert.equal(await ann.count(".ending"), 0);
  await assertSavesItsBoard(ann);
  await ann.press("rematch");
  await ann.sees(".near[data-side=white]");
  await ann.sees("[data-square=a1].white");
});

story("the lobby: a rated challenge of days, a game to watch, the ladder, and cancelling", async (club, newGuest) => {
  const ann = await (await newGuest()).arrive(club.address, "Ann");
  const bob = await (await newGuest({ locale: "sk" })).arrive(club.address, MARKUP);
  await bob.press("new-game");
  await bob.looksRight("offer-sk");
  await bob.press("close");
  await ann.opens({ skin: "high-contrast", pace: "3d", switches: ["rated"] });
  await bob.sees(".challenges button", /Ann.*8×8 · 3 dni na ťah · hodnotená/);
  await bob.touch(".challenges button");
  await ann.sees(".near .clock", /^(3 d 0|2 d 23) h$/);
  await ann.plays("f5");
  await bob.plays("d6");
  await ann.looksRight("high-contrast");
  await ann.press("lobby");
  await ann.sees(".mine button", "Your move");

  const eve = await (await newGuest(DESKTOP)).arrive(club.address);
  await eve.touch(".games button");
  await eve.reaches(2);
  await eve.page.goBack();
  await ann.touch(".mine button");
  await bob.press("resign", "yes");
  await ann.sees(".ending", /Rating \+\d+/);
  await ann.press("lobby");
  await ann.sees(".player", /Your rating: 1[5-9]\d\d\?/);

  const link = await ann.opens({ skin: LIVELY });
  await eve.sees(".challenges button", "Ann");
  await eve.looksRight("lobby-desktop");
  await bob.press("lobby");
  await bob.sees(".mine button", "Prehra");
  await bob.looksRight("lobby-sk");
  await ann.press("cancel");
  await ann.sees(".lobby");
  await bob.page.goto(link);
  await bob.sees(".trouble", "Taká hra neexistuje");
  await bob.looksRight("trouble-sk");
  await bob.page.goto(link.slice(0, -3));
  await bob.sees(".trouble", "odkaz je neúplný");
  await bob.press("home");
  await bob.sees(".lobby");
});

story("a move that was lost on the way is sent again, and an absent player is waited for", async (club, newGuest) => {
  const ann = await newGuest();
  /** @type {any[]} */
  const moves = [];
  let claimIn = 0;
  const cut = await ann.meddle({
    up: (message) => (message.type === "move" && moves.push(message) === 1 ? undefined : message),
    down(message) {
      // Two minutes are too long for a test.
      if (message.seats?.white?.claim_in_ms) {
        claimIn = message.seats.white.claim_in_ms;
        message.seats.white.claim_in_ms = 1500;
      }
      return message;
    },
  });
  await ann.arrive(club.address);
  const bob = await (await newGuest()).arrive(await ann.opens(), "Bob");
  await ann.plays("f5");
  await ann.sees("[data-pending=true] [data-square=e5].black");
  await cut();
  await bob.reaches(1);
  assert.deepEqual(moves[1], moves[0]);
  assert(moves[0].thought_ms > 0);

  await ann.reaches(1);
  const changes = await ann.page.evaluate(async () => {
    let count = 0;
    const watched = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => count++).observe(/** @type {Node} */ (document.querySelector("main")), watched);
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return count + document.getAnimations().length;
  });
  assert.equal(changes, 0, "nothing is repainted while waiting");

  await bob.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await ann.sees(".far .presence", "Not looking");
  await bob.page.close();
  await ann.sees(".far .presence", "Away");
  await ann.sees("[data-do=claim]");
  await ann.looksRight("claim");
  await ann.press("claim");
  await ann.sees("#toast", "cannot be done just now");
  assert(claimIn > 60_000);
});

story("beneath a proxy's path, without storage, a host's bare address leads to its room", async (club, newGuest) => {
  const room = (await club.botOpens("--size", "4", "--anti")).slice(-16);
  const ann = await newGuest();
  await ann.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await ann.meddle({ down: (message) => (message.type === "welcome" ? { ...message, room } : message) });
  await ann.arrive(await club.behindProxy("/games/reversi/"), "Ann");
  await ann.sees(".far .name", "Robin");
  assert.equal(await ann.count("[data-do=lobby]"), 0);
  await ann.playsOn();
  assert.equal((await assertSavesItsBoard(ann)).rules.goal, "fewest");
});

story("a server of another version says so in the player's language", async (club, newGuest) => {
  const ann = await newGuest({ locale: "no" });
  await ann.meddle({ up: (message) => ({ ...message, version: 2 }) });
  await ann.arrive(club.address);
  await ann.sees(".trouble", "Tjeneren har en eldre versjon");
});
