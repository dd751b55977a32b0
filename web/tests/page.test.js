import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Club } from "./club.js";
import { HOME, story } from "./player.js";

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const SIDEWAYS = { ...PHONE, viewport: { width: 750, height: 342 } };
const WIPE_OUT = "e6f4e3f6g5d6e7f5c5";

story("a game against the computer is played to its end, and reviewed", async (player) => {
  await player.open("?size=4&white=club&seed=1");
  for (;;) {
    await player.titled(/Black to move|wins|Draw/);
    const { legal } = await player.until("the board to settle", ({ settled }) => settled);
    if (!legal[0]) {
      break;
    }
    await player.play(legal[0]);
  }
  await player.titled(/^Black \d+ – \d+ White · White wins · Turncoat$/);
  await player.rests();
  await player.shoot("result");
  await player.choose("Review");
  await player.sees("Accuracy");
  await player.rests();
  await player.shoot("review");
});

story("on a first visit the music begins with the first click, and a hidden tab is silent", async (player) => {
  await player.openUntouched();
  await player.page.mouse.click(5, 5);
  await player.hears(true);
  await player.hideTab(true);
  await player.hears(false);
  await player.hideTab(false);
  await player.hears(true);
});

story("M switches the music, and a reload keeps the game, its skin and the silence", async (player) => {
  await player.open("");
  const title = await player.rests();
  await player.shoot("title");
  assert.ok(title.music && !title.places["Exit"]);
  await player.choose("Classic");
  await player.hears(true);
  await player.press("m");
  await player.hears(false);
  await player.press("m");
  await player.hears(true);
  await player.press("m");

  await player.play("f5");
  await player.until("the computer's reply", ({ moves }) => moves.length === 4);
  await player.press("s");
  const before = await player.until("another skin", ({ skin }) => skin !== "classic");
  await player.rests();
  await player.shoot("skin");

  await player.page.reload();
  await player.choose("Continue");
  const now = await player.until("the same game", ({ moves }) => moves === before.moves);
  assert.deepEqual([now.skin, now.music], [before.skin, false]);
});

story("a tune is fetched when it is wanted, and none while music is off", async (player) => {
  /** @type {string[]} */
  const fetched = [];
  player.page.on("request", (request) => fetched.push(...request.url().split("/tunes/").slice(1)));
  await player.open("?preset=classic&theme=fox-owl");
  await player.choose("f5");
  await player.hears(true);
  await player.until("the skin's tune", () => fetched.length > 0);
  await player.press("m");
  await player.press("s");
  await player.until("another skin", ({ skin, music }) => skin !== "fox-owl" && !music);
  await player.hears(false);
  assert.deepEqual(fetched, ["fox-owl/music.ogg"]);
  await player.press("m");
  await player.until("that skin's tune", () => fetched.length > 1);
  await player.hears(true);
});

story("a tune that cannot be fetched, or is none, leaves a silent game, and M tries again", async (player) => {
  let tries = 0;
  await player.page.route("**/tunes/**", (route) => (tries++ ? route.fulfill({ body: "<p>Sign in" }) : route.abort()));
  await player.open("?preset=classic&theme=fox-owl&white=human");
  await player.until("the skin's tune and the default one to be tried", () => tries === 2);
  await player.play("f5");
  await player.hears(false);
  await player.page.unroute("**/tunes/**");
  await player.press("m");
  await player.until("the music to be off", ({ music }) => !music);
  await player.press("m");
  await player.hears(true);
  assert.match(player.errors.splice(0).join(), /^Failed to load resource[^,]*$/);
});

story("the page answers while the computer thinks, and an undo ends the search", async (player) => {
  await player.open("?white=champion&size=16");
  await player.rests();
  const hired = player.page.waitForEvent("worker");
  await player.choose("j9");
  await player.press("u");
  await (await hired).waitForEvent("close");
  await player.until("the move to be taken back", ({ moves }) => moves === "");
  await player.play("j9");
  await player.until("a new worker's reply", ({ moves }) => moves.length > 2);
});

story("two friends send a game back and forth", async (player) => {
  await player.open("#v=1&rules=6x6+black_first&moves=e4&skin=fox-owl");
  await player.until("the friend's game", ({ moves, skin }) => moves === "e4" && skin === "fox-owl");
  await player.play("e5");
  await player.choose("Link");
  await player.sees("The link is on the clipboard");
  await player.shoot("link");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link.replace(/&game=[0-9a-f]{8}/, "KEY"), `${HOME}#v=1&rules=6x6+black_firstKEY&moves=e4e5&skin=fox-owl`);

  await player.open(link.replace("e4e5", "e4e5d5"));
  await player.until("the friend's answer", ({ moves }) => moves === "e4e5d5");
  assert.equal(player.page.url(), HOME);
  await player.open(link);
  assert.equal((await player.sees("You have answered this link")).moves, "e4e5d5");
  assert.deepEqual(await player.storedGames(), ["playing e4e5d5"]);

  await player.open(link.replace("e4e5", "e4a1"));
  assert.equal((await player.sees("Cannot open the link")).moves, "e4e5d5");
  await player.shoot("bad-link");
});

story("an old tab takes back no move, no setting and no win of the other", async (old) => {
  await old.open(`?white=human&moves=${WIPE_OUT.slice(0, 4)}`);
  await old.rests();
  const other = await old.inAnotherTab();
  await other.choose("Continue");
  await other.until("the same game", ({ moves }) => moves === WIPE_OUT.slice(0, 4));
  for (const square of ["e3", "f6", "g5", "d6", "e7", "f5"]) {
    await other.play(square);
  }
  await other.press("m");
  await other.rests();

  await old.choose("Skin");
  await old.until("the old tab to catch up", ({ moves }) => moves === WIPE_OUT.slice(0, -2));
  await other.play("c5");
  await other.rests();
  await old.press("u");
  await old.titled(/wins/);
  assert.deepEqual(await old.storedGames(), [`games ${WIPE_OUT}`]);

  await old.page.reload();
  const title = await old.until("the title", ({ places }) => places["My games"]);
  assert.deepEqual([title.music, title.skin, title.places["Continue"]], [false, "red-blue", undefined]);
});

story("games go out and come in as files and through the clipboard", async (player) => {
  const { page } = player;
  await player.open("?preset=classic");
  await player.paste("f5d6");
  await player.until("the pasted game", ({ moves }) => moves === "f5d6");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("Control+o")]);
  await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(WIPE_OUT) });
  await player.until("the opened game", ({ moves }) => moves === WIPE_OUT);

  await player.press("Control+s");
  await player.choose("Copy a link");
  await player.sees("The link is on the clipboard");
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes(`&moves=${WIPE_OUT}&`));

  for (const [format, start] of Object.entries({ "Transcript (.txt)": WIPE_OUT, "Animation (.gif)": "GIF89a" })) {
    await player.press("Control+s");
    const [download] = await Promise.all([page.waitForEvent("download"), player.choose(format)]);
    assert.ok((await readFile(await download.path(), "latin1")).startsWith(start), format);
  }
});

story("without the network, the computer still moves", async (player) => {
  await player.open("?white=club");
  await player.rests();
  await player.page.context().route("**/worker.js", (route) => route.abort());
  await player.play("f5");
  await player.until("the computer's reply", ({ moves }) => moves.length === 4);
  assert.match(player.errors.splice(0).join(), /A worker has failed/);
});

story(
  "on a phone everything fits the screen, and a finger plays",
  async (player) => {
    await player.open("");
    await player.rests();
    await player.shoot("phone-title");
    await player.choose("Play");
    await player.titled(/Luffy to move/);
    const { places, legal } = await player.rests();
    for (const [name, [x, y]] of Object.entries(places)) {
      assert.ok(x > 0 && x < PHONE.viewport.width && y > 0 && y < PHONE.viewport.height, `${name} is off the screen`);
    }
    assert.equal(await player.page.locator("canvas").getAttribute("width"), "780", "every pixel of the screen is used");
    // A square this small takes two taps.
    await player.choose(legal[0] ?? "");
    await player.play(legal[0] ?? "");
    await player.titled(/Law 3 – 3 Luffy/);
    await player.rests();
    await player.shoot("phone-board");
  },
  PHONE,
);

story(
  "on a phone held sideways every control is as large as a fingertip",
  async (player) => {
    await player.open("");
    for (const control of ["Classic", "Menu", "New game"]) {
      await player.choose(control);
      const { sizes } = await player.rests();
      await player.shoot(`sideways-${control}`);
      assert.deepEqual(Object.entries(sizes).filter(([, size]) => Math.min(...size) < 44), []);
    }
  },
  SIDEWAYS,
);

story("Back goes back through the game, and leaves the site only from the title", async (player) => {
  const back = () => player.page.evaluate(() => void setTimeout(() => history.back()));
  await player.open("");
  await player.choose("Classic");
  await player.choose("Menu");
  await player.choose("Settings");
  await player.titled(/^Settings/);
  await player.rests();
  await player.choose("Music");
  await player.sees("Music volume");
  await back();
  await player.until("the menu to close", ({ places }) => places["Skins"]);
  await back();
  await player.titled(/Black to move/);
  await back();
  await player.titled(/^Main menu/);

  // The game's own way back, and a reload, leave no steps behind.
  await player.choose("Skins");
  await player.titled(/^Skins/);
  await player.press("Escape");
  await player.choose("Settings");
  await player.titled(/^Settings/);
  await player.page.reload();
  await player.titled(/^Main menu/);
  await player.rests();
  await back();
  await player.page.waitForURL("about:blank");
});

story("names in other scripts are drawn, and their fonts are fetched only then", async (player) => {
  /** @type {string[]} */
  const fetched = [];
  player.page.on("request", (request) => request.url().endsWith(".otf") && fetched.push(request.url()));
  await player.open("");
  await player.rests();
  assert.deepEqual(fetched, []);
  const names = [["ルフィ", "高梨悠介"], ["이춘애", "Νίκος"], ["محمد", "דוד"], ["สมชาย", "अर्जुन"]];
  await player.paste(names.map(([black, white]) => `(;GM[2]PB[${black}]PW[${white}];B[fe])`).join("\n"));
  await player.sees("ルフィ");
  await player.until("every letter", ({ boxed }) => boxed?.length === 0);
  await player.rests();
  await player.shoot("scripts");
});

story("the page opens its own link when it is pasted, and one that a messenger has escaped", async (player) => {
  await player.open("#v=1&rules=6x6%2Bblack_first&moves=e4&skin=fox-owl");
  await player.until("the friend's game", ({ moves }) => moves === "e4");
  await player.paste(`${HOME}#v=1&rules=6x6+black_first&moves=e4e5&skin=fox-owl`);
  await player.until("the pasted game", ({ moves }) => moves === "e4e5");
});

story("where the clipboard is closed, the link is shown and not called copied", async (player) => {
  await player.page.addInitScript(() => {
    Clipboard.prototype.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
  });
  await player.open("?preset=red-blue");
  /** @type {string[]} */
  const offered = [];
  player.page.on("dialog", (box) => offered.push(box.defaultValue()) && box.dismiss());
  await player.choose("Link");
  await player.until("the link in a box", () => offered[0]?.startsWith(`${HOME}#v=1&`));
  await player.play("f5");
  await player.until("the move", ({ texts }) => assert.doesNotMatch(texts.join(), /on the clipboard/) ?? true);
});

story("Ctrl+C copies on a Russian keyboard", async (player) => {
  await player.open("?preset=red-blue&moves=f5");
  const keys = await player.page.context().newCDPSession(player.page);
  for (const [key, code] of [["Control", "ControlLeft"], ["с", "KeyC"]]) {
    await keys.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers: 2 });
  }
  await player.sees("The game is on the clipboard");
});

story("a flag in the address that cannot be used is named, and the game opens without it", async (player) => {
  const causes = { "?size=7": "invalid value '7'", "?moves=f5f5": "move 2, f5", "?theme=tartan&lang=nb": "Valgene" };
  for (const [address, cause] of Object.entries(causes)) {
    await player.open(address);
    const play = address.endsWith("lang=nb") ? "Spill" : "Play";
    assert.ok((await player.sees(cause)).places[play], address);
  }
  await player.shoot("bad-flag");
});

story("a bar shows while the game loads, and a damaged download is reported", async ({ page }) => {
  /** @type {Promise<import("playwright-core").Route>} */
  const requested = new Promise((resolve) => page.route("**/*.wasm.gz", resolve));
  await page.goto(HOME);
  const download = await requested;
  assert.ok(await page.getByRole("progressbar").isVisible());
  await download.fulfill({ body: "half a file" });
  await page.getByText("Turncoat cannot run").waitFor();
});

story("with the browser's storage full, the game says so and plays on", async (player) => {
  await player.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.open("?preset=red-blue");
  const { texts } = await player.sees("storage is full");
  assert.doesNotMatch(texts.join(), /\.toml/);
  await player.play("f5");
});

story("damaged settings are reported without a file's name", async (player) => {
  await player.page.addInitScript(() => localStorage.setItem("turncoat/settings.toml", "not settings"));
  await player.open("");
  const { texts } = await player.sees("Settings: ");
  assert.doesNotMatch(texts.join(), /\.toml/);
});

story("at a club it plays the guest page, through a reload, a hidden tab and a crash of the server", async (player) => {
  const [club, allowed] = [new Club(), `--allow-origin=${new URL(HOME).origin}`];
  try {
    await club.start(allowed);
    const address = `http://127.0.0.1:${club.port}/`;
    const guest = await player.page.context().newPage();
    await guest.goto(address);
    await guest.fill("[name=name]", "Bo");
    for (const job of ["start", "new-game"]) {
      await guest.click(`[data-do=${job}]`);
    }
    await guest.check("[name=skin][value=classic]");
    await guest.click("[data-do=open]");
    const guestPlays = (/** @type {string} */ square) => guest.click(`[data-square=${square}].legal`);

    await player.open(`?name=Ada&join=${await guest.innerText(".link")}`);
    await player.sees("Game with Bo");
    await guestPlays("f5");
    await player.titled(/White to move/);
    await player.play("d6");
    await player.rests();
    await player.shoot("online");

    await player.page.reload();
    await player.sees("Game with Bo");
    await player.hideTab(true);
    await guest.getByText("Not looking").waitFor();
    await guestPlays("c3");
    await player.hideTab(false);
    await player.until("the guest's move", ({ moves }) => moves === "f5d6c3");

    await club.crash();
    await player.sees("Reconnecting");
    await player.play("d3");
    await club.start(allowed);
    await guestPlays("c4");
    await player.until("play to go on", ({ moves }) => moves === "f5d6c3d3c4");
    await player.choose("Menu");
    await player.choose("Resign");
    await player.choose("Yes, I resign");
    await guest.locator("[data-kind=over]").waitFor();
    await player.until("My games", async () => (await player.storedGames()).join() === "games f5d6c3d3c4");
    await Promise.all([guest.close(), player.page.close()]);
    const unexpected = player.errors.filter((error) => !error.includes("WebSocket connection"));
    player.errors.splice(0, Infinity, ...unexpected);
  } finally {
    await club.close();
  }
});

story("a pasted game is studied and kept, and a reload brings back its side line and its comment", async (player) => {
  await player.open("");
  await player.rests();
  await player.paste("f5d6c3d3c4");
  await player.sees("Accuracy");
  await player.choose("Analysis");
  await player.choose("Deeper");
  await player.sees("and looking on");
  await player.choose("Stop");
  await player.play("b3");
  await player.press("c");
  await player.sees("Move 6: b3");
  await player.page.keyboard.type("Aubrey!");
  await player.press("Enter");
  await player.choose("Tools");
  await player.choose("Keep in the library");
  await player.choose("Close");
  await player.rests();

  await player.page.reload();
  for (const control of ["My games", "Library", "Kept games, 1 game", "Law – Luffy", "Side line, move 6: b3"]) {
    await player.choose(control);
  }
  await player.sees("Aubrey!");
  await player.choose("Explorer");
  await player.sees("No game in the library");
  await player.rests();
  await player.shoot("study");
});
