// A visitor to the guest page: real Chromium, by default as a phone. Every control has its job in `data-do`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Club, HOST } from "./club.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */
/** @typedef {{ loop: boolean, seconds: number }} Played */

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = {
  viewport: { width: 1280, height: 800 },
  hasTouch: false,
  isMobile: false,
  deviceScaleFactor: 1,
};
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);
const { SHOTS = "", CHROMIUM } = process.env;

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server"],
});
after(() => browser.close());

/**
 * A test with a club of its own. It fails if a page throws, logs an error, lacks a file or asks another origin.
 * @param {string} title
 * @param {(club: Club, newGuest: (device?: Device) => Promise<Guest>) => Promise<void>} tell
 */
export function story(title, tell) {
  test(title, async () => {
    const club = new Club();
    /** @type {Guest[]} */
    const guests = [];
    /** @type {string[]} */
    const errors = [];
    const newGuest = async (/** @type {Device} */ device = {}) => {
      /** @type {Device} */
      const options = { ...PHONE, locale: "en-GB", reducedMotion: "reduce", ...device };
      const page = await (await browser.newContext(options)).newPage();
      page.setDefaultTimeout(PATIENCE);
      page.on("pageerror", (error) => errors.push(String(error.stack)));
      page.on("request", (request) => request.url().includes(`//${HOST}:`) || errors.push(request.url()));
      page.on("console", (line) => {
        // A server that is down is part of some stories.
        if (line.type() === "error" && !/net::ERR_|WebSocket connection/.test(line.text())) {
          errors.push(`${line.text()} ${line.location().url}`);
        }
      });
      await page.addInitScript(eavesdrop);
      const guest = new Guest(page, Boolean(options.hasTouch));
      guests.push(guest);
      return guest;
    };
    try {
      await club.start();
      await tell(club, newGuest);
      assert.deepEqual(errors, []);
    } catch (error) {
      const name = title.slice(0, 30).replace(/\W+/g, "-");
      await Promise.allSettled(
        guests.map(({ page }, at) => page.screenshot({ path: join(SHOTS, `failed-${name}-${at}.png`) })),
      );
      throw errors.length ? new Error(`${errors.join("\n")}\n${error}`, { cause: error }) : error;
    } finally {
      await Promise.all(guests.map(({ page }) => page.context().close()));
      await club.close();
    }
  });
}

/** Runs in the page: notes each recording that is sent to the speakers. */
function eavesdrop() {
  /** @type {Played[]} */
  const played = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
    played.push({ loop: this.loop, seconds: this.buffer?.duration ?? 0 });
    start.call(this, when);
  };
  Object.assign(globalThis, { played });
}

/** Runs in the page: the controls that are too small for a thumb or have no name, and the text that is cut off. */
function findFlaws() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const flaws = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  for (const control of scope.querySelectorAll("button, select, input")) {
    const target = control.closest("label") ?? control;
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.9 || !(target.textContent || target.ariaLabel)) {
      flaws.push(`${width} by ${height}: ${control.outerHTML}`);
    }
  }
  const [texts, range] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement?.closest(
      "button, .bubble, .inside, .prompt, .ending, .panel, .unseen",
    );
    range.selectNode(texts.currentNode);
    const [text, box] = [range.getBoundingClientRect(), holder?.getBoundingClientRect()];
    if (box && text.width && !holder?.matches(".unseen, dialog")) {
      // A line's box is taller than its letters.
      const slack = parseFloat(getComputedStyle(texts.currentNode.parentElement ?? scope).fontSize) / 4;
      const [across, down] = [
        Math.max(box.left - text.left, text.right - box.right),
        Math.max(box.top - text.top, text.bottom - box.bottom),
      ];
      if (across > 1 || down > slack) {
        flaws.push(`cut off: ${texts.currentNode.textContent}`);
      }
    }
  }
  return flaws;
}

export class Guest {
  /** @param {import("playwright-core").Page} page @param {boolean} touches */
  constructor(page, touches) {
    this.page = page;
    this.touches = touches;
  }

  /** As a newcomer, who is asked for a name. @param {string} address */
  async arrive(address, name = "") {
    await this.page.goto(address);
    assert.equal(await this.page.evaluate(() => isSecureContext), false);
    await this.page.fill("[name=name]", name);
    await this.press("start");
    return this;
  }

  /** @param {string} selector */
  touch(selector) {
    return this.touches ? this.page.tap(selector) : this.page.click(selector);
  }

  /** @param {string[]} jobs */
  async press(...jobs) {
    for (const job of jobs) {
      await this.touch(`[data-do="${job}"]`);
    }
  }

  /** @param {string} selector @param {string | RegExp} [hasText] */
  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  /** @param {string} selector */
  count(selector) {
    return this.page.locator(selector).count();
  }

  /** Waits for the server's word on this many moves. @param {number} ply */
  reaches(ply) {
    return this.sees(`.room[data-ply="${ply}"][data-pending=false]`);
  }

  /** @param {string} what @param {(played: Played[]) => boolean} isThere */
  async hears(what, isThere) {
    const deadline = Date.now() + PATIENCE;
    while (!isThere(await this.page.evaluate(() => Reflect.get(globalThis, "played")))) {
      assert(Date.now() < deadline, `never heard ${what}`);
      await this.page.waitForTimeout(100);
    }
  }

  /** The squares of each side, in reading order. */
  discs() {
    const of = (/** @type {string} */ side) =>
      this.page.$$eval(`[data-square].${side}`, (cells) => cells.map((cell) => cell.dataset.square).join(" "));
    return Promise.all([of("black"), of("white")]);
  }

  /**
   * From the lobby.
   * @param {{ skin?: string, size?: string, pace?: string, side?: string, switches?: string[] }} choices
   * @returns {Promise<string>} The link that the page shows.
   */
  async opens({ skin = "classic", size, pace, side, switches = [] } = {}) {
    await this.press("new-game");
    await this.page.check(`[name=skin][value=${skin}]`);
    for (const [name, value] of Object.entries({ size, pace })) {
      await (value && this.page.selectOption(`[name=${name}]`, value));
    }
    await (side && this.page.check(`[name=side][value=${side}]`));
    for (const name of switches) {
      await this.page.check(`[name=${name}]`);
    }
    await this.press("open");
    return this.page.innerText(".link");
  }

  /** With a second tap, if the first only aims. @param {string} square */
  async plays(square) {
    const cell = `[data-square=${square}]`;
    await this.touch(`${cell}.legal`);
    await ((await this.count(`${cell}.aimed`)) && this.touch(cell));
  }

  /** Takes the most discs, without a finger's delay, until the game ends or has this many moves. */
  async playsOn(until = Infinity) {
    const play = (/** @type {number} */ until) => {
      const flips = (/** @type {Element} */ cell) => Number(/ (\d+)/.exec(cell.ariaLabel ?? "")?.[1]);
      const room = document.querySelector(".room");
      if (Number(room?.getAttribute("data-ply")) >= until || room?.querySelector("[data-kind=over]")) {
        return true;
      }
      const [best] = [...document.querySelectorAll(".legal")].sort((a, b) => flips(b) - flips(a));
      best?.dispatchEvent(new MouseEvent("click"));
      return false;
    };
    // Slower than a server's limit on messages.
    await this.page.waitForFunction(play, Math.min(until, 999), { polling: 120, timeout: 4 * PATIENCE });
  }

  /** Holds the screen to its standards, and keeps a picture of it. @param {string} name */
  async looksRight(name) {
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      // Icons are masks, which nothing else can wait for.
      const icons = [...document.querySelectorAll(".icon")].map(
        (icon) => getComputedStyle(icon).maskImage.split('"')[1],
      );
      await Promise.allSettled(icons.map((src) => Object.assign(new Image(), { src }).decode()));
      await Promise.all([...document.images].map((image) => image.decode().catch(() => {})));
      await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    });
    await this.page.screenshot({ path: join(SHOTS, `${name}.png`) });
    assert.deepEqual(await this.page.evaluate(findFlaws), [], name);
  }

  /**
   * Stands between the page and the server, from the next load on.
   * @param {{ up?: (message: any) => any, down?: (message: any) => any }} change Gives what to pass on, if anything.
   * @returns {Promise<() => Promise<void> | undefined>} Cuts the connection.
   */
  async meddle({ up = (message) => message, down = (message) => message }) {
    /** @type {import("playwright-core").WebSocketRoute[]} */
    let ends = [];
    await this.page.routeWebSocket(/ws$/, (near) => {
      const far = near.connectToServer();
      ends = [far, near];
      for (const [from, to, change] of /** @type {const} */ ([
        [near, far, up],
        [far, near, down],
      ])) {
        from.onMessage((json) => {
          const message = change(JSON.parse(String(json)));
          return message && to.send(JSON.stringify(message));
        });
      }
    });
    return async () => void (await Promise.all(ends.map((end) => end.close())));
  }
}
