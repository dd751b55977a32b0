// The real game in a real window, on a display of its own, played by keys.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
const { GAME = "", SHOTS = "", PATH } = process.env;

/**
 * @template T
 * @param {string} what
 * @param {() => T} find May throw while it is too early.
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, find) {
  let fault;
  for (const began = Date.now(); Date.now() - began < PATIENCE; await sleep(100)) {
    try {
      const found = find();
      if (found) {
        return found;
      }
    } catch (error) {
      fault = error;
    }
  }
  throw new Error(`waited in vain for ${what}`, { cause: fault });
}

export class GameWindow {
  home = mkdtempSync(join(tmpdir(), "turncoat-window-"));
  /** It sees nothing of the user's own display, sound, language or files. */
  env = { PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: "C.UTF-8", DISPLAY: "" };
  /** @type {import("node:child_process").ChildProcess[]} */
  processes = [];
  /** @type {string[]} */
  printed = [];
  id = "";

  /** @param {string[]} words */
  start(...words) {
    const [program = "", ...rest] = words;
    const child = spawn(program, rest, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    this.processes.unshift(child);
    return { child, lines: createInterface(child.stdout) };
  }

  /** @param {string} program @param {string[]} words */
  run(program, ...words) {
    return execFileSync(program, words, { env: this.env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  /** @param {string[]} flags @param {string[]} [wrapper] What runs the game, such as `unshare --net`. */
  async open(flags, wrapper = []) {
    const screen = this.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x700x24");
    this.env.DISPLAY = `:${(await once(screen.lines, "line"))[0]}`;
    await once(this.start("openbox", "--startup", "echo ready").lines, "line");
    const game = this.start(...wrapper, GAME, "--data-dir", this.home, "--window", "900x600", ...flags);
    game.lines.on("line", (line) => this.printed.push(line));
    this.id = await until("the window", () => this.run("xdotool", "search", "--onlyvisible", "--name", ". Turncoat$"));
    this.run("xdotool", "windowfocus", "--sync", this.id);
    assert(game.child.pid);
    return game.child.pid;
  }

  get title() {
    return this.run("xdotool", "getwindowname", this.id);
  }

  /** @param {RegExp} title */
  titled(title) {
    return until(`the title ${title}`, () => title.test(this.title));
  }

  /** @param {string[]} keys In xdotool's names. */
  press(...keys) {
    this.run("xdotool", "key", ...keys);
  }

  /** @param {string} square */
  plays(square) {
    this.press("t", ...square, "Return");
  }

  /** @param {string} name @returns {string} Its path. */
  shoot(name) {
    const path = join(SHOTS, `${name}.png`);
    this.run("import", "-silent", "-window", this.id, path);
    return path;
  }

  /** The files of My games. */
  finishedGames() {
    const folder = join(this.home, "games");
    const names = readdirSync(folder).filter((name) => name.endsWith(".toml"));
    return names.map((name) => readFileSync(join(folder, name), "utf8"));
  }

  async close() {
    for (const child of this.processes.filter((child) => child.exitCode === null && child.signalCode === null)) {
      child.kill();
      await once(child, "exit");
    }
    rmSync(this.home, { recursive: true });
  }
}
