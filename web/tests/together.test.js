// The real window as a host: for a phone's browser, and for another window on the network. Run by scripts/test-together.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { cli, HOST } from "./club.js";
import { story } from "./guest.js";
import { GameWindow, until } from "./window.js";

/** Only in a network namespace of its own may the game listen on every address, or announce itself. */
const IS_ISOLATED = Boolean(process.env.ISOLATED);
const LIVELY = existsSync(new URL("../../assets/themes/one-piece", import.meta.url)) ? "one-piece" : "fox-owl";

story("a phone scans the window's code, and they play a whole game", async (_, newGuest) => {
  const host = new GameWindow();
  try {
    await host.open(["--host=127.0.0.1:0", "--size", "6", "--theme", LIVELY, "--name", "Ada"]);
    const scanned = await until("the code", () => host.run("zbarimg", "--quiet", "--raw", host.shoot("host-waiting")));
    assert.deepEqual(host.printed, [scanned]);
    const phone = await newGuest();
    // What a person types is only the address.
    await phone.arrive(`http://${HOST}:${new URL(scanned).port}/`, "Bo");
    await phone.sees(".far .name", "Ada");
    await host.titled(/ 2 – 2 /);

    let [moves, ply] = ["", 0];
    const show = () => JSON.parse(cli("show", "--size", "6", "--moves", moves, "--json"));
    for (let now = show(); now.turn; now = show()) {
      const square = now.legal.at(-1);
      await (now.turn === "black" ? host.plays(square) : phone.plays(square));
      [moves, ply] = [moves + square, ply + 1];
      const { black, white } = show();
      await Promise.all([phone.reaches(ply), host.titled(new RegExp(` ${black} – ${white} `))]);
      if (ply === 10) {
        await phone.page.reload();
        await phone.reaches(ply);
        await phone.looksRight("hosted-phone");
        host.shoot("host-playing");
      }
    }
    await host.titled(/wins|Draw/);
    await phone.sees("[data-kind=over]");
    const stored = await until("My games", () => host.finishedGames()[0]);
    assert.ok(stored.includes(moves) && stored.includes('"Bo"'), stored);
  } finally {
    await host.close();
  }
});

const skip = !IS_ISOLATED && "it needs network namespaces";
test("a window on another machine lists the room by itself, and joins it", { skip }, async () => {
  const [host, guest] = [new GameWindow(), new GameWindow()];
  try {
    const guestId = await guest.open(["--name", "Bo"], ["unshare", "--net"]);
    const there = (/** @type {string} */ line) => guest.run("nsenter", "--net", "-t", `${guestId}`, ...line.split(" "));
    host.run("ip", ...`link add here type veth peer name there netns ${guestId}`.split(" "));
    host.run("ip", ..."address add 192.168.7.1/24 dev here".split(" "));
    host.run("ip", ..."link set here up".split(" "));
    there("ip address add 192.168.7.2/24 dev there");
    there("ip link set there up");
    await until("the cable", () => host.run("ip", "link", "show", "here").includes("state UP"));

    await host.open(["--host", "--name", "Ada"]);
    assert.match(await until("the link", () => host.printed[0]), /^http:\/\/192\.168\.7\.1:7878\/#\w{16}$/);
    guest.press("shift+Tab", "Return");
    await guest.titled(/^Play together/);
    await until("the room to be listed, beneath Host", () => {
      guest.shoot("nearby");
      guest.run("xdotool", "mousemove", "--window", guest.id, "250", "245", "click", "1");
      return !guest.title.startsWith("Play together");
    });
    await guest.titled(/Black to move/);
    await host.titled(/Black to move/);
    host.plays("f5");
    await guest.titled(/^Black 4 – 1 White · White to move/);
    guest.plays("d6");
    await host.titled(/^Black 3 – 3 White/);
  } finally {
    await Promise.all([host.close(), guest.close()]);
  }
});
