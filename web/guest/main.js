// Chooses the screen: from the address, and from what the server says.

/** @import { Lobby, Table } from "./types.js" */
/** @import { Game } from "./game.js" */
import { Client } from "./client.js";
import { closeDialog } from "./dialogs.js";
import { button, byId, el, fill, icon, picture, setText } from "./dom.js";
import { LobbyScreen } from "./lobby.js";
import { toast } from "./notices.js";
import { refusalText } from "./phrases.js";
import { RoomScreen } from "./room.js";
import { openSettings, welcome } from "./settings.js";
import { dress, loadSkin, skinChoices } from "./skin.js";
import { soundLike } from "./sound.js";
import { recall } from "./stored.js";
import { loadWords, t } from "./words.js";

const ROOM_ID = /^[0-9a-hjkmnp-tv-z]{16}$/;

/** @type {RoomScreen | undefined} */
let room;
/** @type {LobbyScreen | undefined} */
let lobby;
/** Shows the same again, in another language. */
let redraw = () => {};
/** Rises with each change of screen, so that one which was slow to load does not cover a later one. */
let turn = 0;
let hasCancelled = false;

const client = new Client({
  connectionChanged() {
    showConnection();
    room?.show();
  },
  lobby: showLobby,
  room(game) {
    if (client.wish && location.hash.toLowerCase() !== `#${game.room.id}`) {
      history.pushState(null, "", `#${game.room.id}`);
    }
    if (room?.suits(game)) {
      room.roomChanged();
    } else {
      void showRoom(game);
    }
  },
  moved: (move, wasShown) => room?.moved(move, wasShown),
  told: (reply) => room?.told(reply),
  refused(refusal, harm) {
    if (harm === "request") {
      toast(refusalText(refusal));
      room?.show();
    } else if (hasCancelled && refusal.reason === "no-such-room") {
      go("");
    } else {
      showTrouble(refusalText(refusal), harm === "connection");
    }
  },
});

function showConnection() {
  setText(byId("offline"), client.state === "lost" ? t("reconnecting") : "");
  document.body.dataset.connection = client.state;
}

/** @param {HTMLElement} element @param {Table["skin"]} [skin] */
function setScreen(element, skin) {
  room?.close();
  room = lobby = undefined;
  turn++;
  dress(skin);
  soundLike(skin?.id);
  fill(byId("screen"), element);
  // The control that had the keyboard has gone with its screen.
  if (document.activeElement === document.body) {
    byId("screen").focus();
  }
}

/** @param {HTMLElement} panel */
function showPorch(panel) {
  const logo = el("img", { class: "logo", src: "art/logo.svg", alt: "Turncoat" });
  setScreen(el("div", "porch", el("h1", {}, logo), picture("art/ship.svg", "ship"), panel));
}

/** @param {string} text @param {boolean} isFinal */
function showTrouble(text, isFinal) {
  closeDialog();
  const way =
    isFinal || !location.hash
      ? button("reload", "gold", () => location.reload(), t("try-again"))
      : button("home", "gold", () => go(""), t("go-home"));
  showPorch(el("div", "panel trouble", el("p", { role: "alert" }, icon("warning"), text), way));
}

/** @param {Lobby} news */
async function showLobby(news) {
  redraw = () => {
    lobby = undefined;
    void showLobby(news);
  };
  if (!lobby) {
    const mine = ++turn;
    const skins = await skinChoices();
    if (mine !== turn) {
      return;
    }
    const screen = new LobbyScreen(skins, { go, open: (offer) => client.open(offer), openMenu });
    setScreen(screen.element);
    lobby = screen;
  }
  lobby.show(news);
}

/** @param {Game} game */
async function showRoom(game) {
  const mine = ++turn;
  const skin = await loadSkin(game.room.offer.skin);
  if (mine !== turn || game !== client.game) {
    return;
  }
  if (room?.table.game !== game || !room.suits(game)) {
    closeDialog();
  }
  const screen = new RoomScreen({
    game,
    skin,
    isOnline: () => client.state === "online",
    isClub: () => !client.hosted,
    act(action) {
      hasCancelled = action === "cancel";
      client.act(action);
    },
    play(square) {
      const move = client.play(square);
      if (move) {
        toast("");
        screen.placed(move);
      }
    },
    leave: () => go(""),
    openMenu,
  });
  setScreen(screen.element, skin);
  room = screen;
  room.show();
  redraw = () => void showRoom(game);
}

function openMenu() {
  openSettings({
    renamed: () => client.connect(),
    changed: () => room?.show(),
    translated() {
      showConnection();
      redraw();
    },
  });
}

/** @param {string} id Of a room; empty for the lobby. */
function go(id) {
  history.pushState(null, "", id ? `#${id}` : location.pathname + location.search);
  followAddress();
}

function followAddress() {
  const id = location.hash.slice(1).toLowerCase();
  hasCancelled = false;
  closeDialog();
  if (id && !ROOM_ID.test(id)) {
    client.hangUp();
    return showTrouble(t("broken-link"), false);
  }
  client.go(id);
  if (!lobby) {
    showPorch(el("p", "panel", t("connecting")));
  }
}

function begin() {
  addEventListener("hashchange", followAddress);
  addEventListener("tuneless", () => toast(t("no-tune")));
  followAddress();
}

await loadWords();
if (recall("name") === undefined) {
  showPorch(welcome(begin));
} else {
  begin();
}
