// A visitor to the page: real Chromium, a plain file server on the loopback address, a mouse, a finger and keys.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

/**
 * What src/app/web/probe.rs tells of a frame.
 * @typedef {object} Shown
 * @property {number} frames
 * @property {Record<string, [number, number]>} places Of controls and squares, by name.
 * @property {Record<string, [number, number]>} sizes Of controls.
 * @property {string[]} texts
 * @property {string[]} boxed The texts that have a letter which no font has.
 * @property {string} moves
 * @property {string[]} legal
 * @property {boolean} settled
 * @property {string} skin
 * @property {boolean} music
 */

/** Generous, since the graphics are drawn in software. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const { SITE = "", SHOTS = "", CHROMIUM } = process.env;

const server = createServer(async (request, response) => {
  const path = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
  const file = await readFile(join(SITE, path)).catch(() => undefined);
  response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
  response.end(file);
}).listen(0, "127.0.0.1");
await once(server, "listening");
export const HOME = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;

after(() => server.close());

/** @param {number} scale A pixel ratio that is only emulated does not reach a canvas's size, as a real one does. */
function launch(scale) {
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=document-user-activation-required",
    `--force-device-scale-factor=${scale}`,
  ];
  return chromium.launch({ executablePath: CHROMIUM, args });
}

/**
 * Runs in the page before the game does: asks for the probe, and notes when sound was last sent to the speakers.
 * It also tells the console of the first frame, for a test that may not ask the page.
 */
function eavesdrop() {
  Object.assign(globalThis, { turncoatProbe: undefined, lastSound: -Infinity });
  const watch = setInterval(() => {
    if (Reflect.get(globalThis, "turncoatProbe")) {
      clearInterval(watch);
      console.info("first frame");
    }
  }, 100);
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
    if (this.context.state === "running" && this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.001)) {
      Object.assign(globalThis, { lastSound: performance.now() });
    }
    start.call(this, when);
  };
}

export class Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {boolean} touches
   * @param {string[]} errors Those that a story expects, it takes out.
   */
  constructor(page, touches, errors) {
    this.errors = errors;
    this.page = page;
    this.touches = touches;
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto(new URL(address, HOME).href);
    await this.until("the first frame", () => true);
  }

  /** The title screen, in a second tab with the same storage. */
  async inAnotherTab() {
    const other = new Player(await this.page.context().newPage(), this.touches, this.errors);
    await other.open("");
    return other;
  }

  /** Each game in the browser's storage, as its folder and its moves. */
  async storedGames() {
    const files = await this.page.evaluate(() => Object.entries(localStorage));
    return files.flatMap(([name, text]) => {
      const [folder, moves] = [/(playing|games|current)\//.exec(name), /^moves = "(\w*)"/m.exec(text)];
      return folder && moves ? [`${folder[1]} ${moves[1]}`] : [];
    });
  }

  /** Opens the page without asking it anything, since Chromium takes a script from outside for a gesture. */
  async openUntouched() {
    const drawn = this.page.waitForEvent("console", (message) => message.text() === "first frame");
    await this.page.goto(HOME);
    await drawn;
  }

  /** @param {boolean} hidden A headless browser has no other tab to hide this one behind. */
  hideTab(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }

  /**
   * @param {string} what
   * @param {(shown: Shown) => unknown} holds
   */
  async until(what, holds) {
    /** @type {Shown | undefined} */
    let shown;
    for (const began = Date.now(); Date.now() - began < PATIENCE; await this.page.waitForTimeout(100)) {
      shown = await this.page.evaluate("globalThis.turncoatProbe");
      if (shown && (await holds(shown))) {
        return shown;
      }
    }
    await this.shoot("failure");
    return assert.fail(`waited in vain for ${what}; the page shows ${shown?.texts.join(" | ")}`);
  }

  /** @param {string} text */
  sees(text) {
    return this.until(`the words "${text}"`, ({ texts }) => texts.some((shown) => shown.includes(text)));
  }

  /** @param {RegExp} title */
  titled(title) {
    return this.until(`the title ${title}`, async () => title.test(await this.page.title()));
  }

  /** @param {boolean} sounding */
  hears(sounding) {
    const sounds = () => this.page.evaluate("performance.now() - lastSound < 2000");
    return this.until(sounding ? "sound" : "silence", async () => (await sounds()) === sounding);
  }

  /** @param {string} name Of a control or a square. */
  async choose(name) {
    const { places } = await this.until(name, ({ places }) => places[name]);
    const [x = 0, y = 0] = places[name] ?? [];
    await (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** @param {string} square */
  async play(square) {
    const before = await this.until("the board to settle", ({ settled }) => settled);
    await this.choose(square);
    await this.until(`the move ${square}`, ({ moves }) => moves.startsWith(before.moves + square));
  }

  /** @param {string} key */
  press(key) {
    return this.page.keyboard.press(key);
  }

  /** Waits until a whole second passes without a frame. */
  rests() {
    return this.until("the page to rest", async ({ frames }) => {
      await this.page.waitForTimeout(1000);
      return frames === (await this.page.evaluate("turncoatProbe.frames"));
    });
  }

  /** @param {string} name */
  shoot(name) {
    return this.page.screenshot({ path: join(SHOTS, `${name}.png`) });
  }
}

/**
 * A test in a fresh browser profile. An error in the page or on its console fails it.
 * @param {string} name
 * @param {(player: Player) => Promise<void>} tell
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
export function story(name, tell, device = { viewport: { width: 900, height: 600 } }) {
  test(name, async () => {
    const browser = await launch(device.deviceScaleFactor ?? 1);
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ locale: "en-GB", permissions, ...device });
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(eavesdrop);
    /** @type {string[]} */
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    try {
      await tell(new Player(await context.newPage(), device.hasTouch ?? false, errors));
    } finally {
      await browser.close();
      assert.deepEqual(errors, []);
    }
  });
}
