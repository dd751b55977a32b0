// What the guest page's tests play against: a real server on the loopback address, its bot, and a proxy.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Chromium is told that this is the loopback address. By that address itself, a page would count as secure. */
export const HOST = "club.test";
const { CLI = "" } = process.env;

/** @param {string[]} flags */
export const cli = (...flags) => execFileSync(CLI, flags, { encoding: "utf8" });

export class Club {
  folder = mkdtempSync(join(tmpdir(), "turncoat-club-"));
  port = "0";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  server;
  /** @type {(() => unknown)[]} */
  chores = [];

  get address() {
    return `http://${HOST}:${this.port}/`;
  }

  /** @param {string[]} flags */
  run(...flags) {
    const child = spawn(CLI, flags, { stdio: ["ignore", "pipe", "pipe"] });
    this.chores.push(() => end(child));
    let complaints = "";
    child.stderr.on("data", (text) => (complaints += text));
    const lines = createInterface(child.stdout);
    /** @param {RegExp} pattern @returns {Promise<string>} */
    const printed = (pattern) =>
      new Promise((resolve, reject) => {
        lines.on("line", (line) => pattern.test(line) && resolve(pattern.exec(line)?.[1] ?? ""));
        child.on("close", () => reject(new Error(`${flags[0]} never printed ${pattern}: ${complaints}`)));
      });
    return { child, printed };
  }

  /** Again on the same port, with the same games. @param {string[]} flags */
  async start(...flags) {
    const listen = `--listen=127.0.0.1:${this.port}`;
    const { child, printed } = this.run("serve", listen, "--data-dir", this.folder, ...flags);
    this.server = child;
    this.port = await printed(/^listening on http:.*:(\d+)/);
  }

  async crash() {
    assert(this.server);
    await end(this.server);
  }

  /** A bot opens a room. @param {string[]} flags @returns {Promise<string>} Its link. */
  async botOpens(...flags) {
    const own = ["--name", "Robin", "--level", "greedy", "--seed", "1", "--json"];
    const { printed } = this.run("online", `http://127.0.0.1:${this.port}`, ...own, ...flags);
    return `${this.address}#${await printed(/#(\w{16})/)}`;
  }

  /** @param {string} prefix Such as `/games/`. @returns {Promise<string>} The club's address beneath it. */
  async behindProxy(prefix) {
    const inner = (/** @type {string} */ path = "") =>
      path.startsWith(prefix) ? path.slice(prefix.length - 1) : "/nowhere";
    const proxy = createServer(({ url, headers }, response) => {
      const outward = forward({ host: "127.0.0.1", port: this.port, path: inner(url), headers }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
      });
      outward.on("error", () => response.destroy()).end();
    });
    proxy.on("upgrade", ({ url, headers }, socket) => {
      const server = connect(Number(this.port), "127.0.0.1");
      const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      server.write(`GET ${inner(url)} HTTP/1.1\r\n${fields.join("")}\r\n`);
      server
        .on("error", () => socket.destroy())
        .pipe(socket.on("error", () => server.destroy()))
        .pipe(server);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    this.chores.push(() => proxy.close());
    return `http://${HOST}:${/** @type {import("node:net").AddressInfo} */ (proxy.address()).port}${prefix}`;
  }

  async close() {
    await Promise.all(this.chores.map((chore) => chore()));
    rmSync(this.folder, { recursive: true });
  }
}

/** @param {import("node:child_process").ChildProcess} child */
async function end(child) {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill("SIGKILL");
    await once(child, "exit");
  }
}
