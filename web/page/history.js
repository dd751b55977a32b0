// The address, and the browser's Back button.
//
// The history holds an entry for each step between the title and the screen that shows. So Back goes back in the game,
// and leaves the site only from the title.

import { wake } from "./alarm.js";
import { arrive, hasArrivals } from "./arrivals.js";

/** The room that this tab is in, so that a reload goes straight back to it. */
const ROOM = "turncoat/room";
/** The depth of the history's present entry. */
let here = 0;
/** The page itself is moving through the history, which takes a moment. */
let isTravelling = false;

export function watchHistory() {
  stamp(history.state?.depth ?? 0);
  addEventListener("popstate", ({ state }) => {
    const before = here;
    // A link that is put in the address bar makes an entry without a state.
    stamp(state?.depth ?? before + 1);
    for (let step = here; step < before && !isTravelling; step++) {
      arrive({ kind: "back", text: "" });
    }
    isTravelling = false;
    wake();
  });
}

/**
 * Takes any link out of the address too, or a reload would take back the moves made since.
 * @param {number} depth
 */
function stamp(depth) {
  let search = location.search;
  if (/[?&]join=[^&]*$/.test(search)) {
    // A room's link has a # of its own, which people do not escape.
    search += encodeURIComponent(location.hash);
  } else if (location.hash) {
    arrive({ kind: "link", text: location.hash.slice(1) });
  }
  here = depth;
  history.replaceState({ depth }, "", location.pathname + search);
}

/** @param {number} depth How many steps lead back to the title. */
export function setDepth(depth) {
  if (isTravelling || hasArrivals()) {
    return;
  }
  if (depth < here) {
    isTravelling = true;
    history.go(depth - here);
  }
  while (here < depth) {
    history.pushState({ depth: ++here }, "");
  }
}

/**
 * The query as flags: `?size=6&anti` is `--size=6 --anti`. It leaves the address, or a reload would start afresh.
 * @param {string[]} known
 */
export function takeFlags(known) {
  const query = [...new URLSearchParams(location.search)].filter(([name]) => known.includes(name));
  history.replaceState(history.state, "", location.pathname);
  const room = withSession((storage) => storage.getItem(ROOM));
  if (room && query.length === 0 && !hasArrivals()) {
    query.push(["join", room]);
  }
  return query.map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
}

/** @param {string | undefined} link */
export function noteRoom(link) {
  withSession((storage) => (link ? storage.setItem(ROOM, link) : storage.removeItem(ROOM)));
}

/**
 * A browser may close its storage to a page. The game says so, for what it cannot save.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
