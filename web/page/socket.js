// A WebSocket to a Turncoat server, which connects again by itself. The game's page and the guest page both use it;
// crates/online/src/socket.rs is its twin on the desktop.
//
// A hidden tab runs no frames and few timers, so it only ever answers the server's pings, as they arrive.

/** A server says something every two seconds. With these three, play resumes within five of the network's return. */
const LONGEST_SILENCE = 4500;
const LONGEST_ATTEMPT = 3500;
const BETWEEN_ATTEMPTS = 500;

/**
 * @typedef {object} Listener
 * @property {() => void} opened A connection has been made, and the greeting sent.
 * @property {(json: string) => void} heard Any message but a ping.
 * @property {(wasOpen: boolean) => void} lost The connection is gone, or none could be made.
 */

/**
 * Also tells the server whether the tab is in sight.
 * @param {string} url
 * @param {string} hello The first message of each connection.
 * @param {Listener} listener
 */
export function openSocket(url, hello, listener) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let began = 0;
  let wasOpen = false;

  /** @param {string} json Dropped while there is no connection. */
  function send(json) {
    if (socket?.readyState === WebSocket.OPEN) {
      socket.send(json);
    }
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  function after(milliseconds, act) {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  }

  function tellAttention() {
    send(JSON.stringify({ type: "attention", looking: !document.hidden }));
  }

  function drop() {
    clearTimeout(timer);
    if (socket) {
      Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    socket = undefined;
  }

  function lose() {
    drop();
    after(began + BETWEEN_ATTEMPTS - performance.now(), connect);
    listener.lost(wasOpen);
  }

  function connect() {
    began = performance.now();
    wasOpen = false;
    try {
      socket = new WebSocket(url);
    } catch {
      // A secure page may not reach a server that is not, however often it tries.
      listener.lost(false);
      return;
    }
    after(LONGEST_ATTEMPT, lose);
    socket.onclose = lose;
    socket.onopen = () => {
      wasOpen = true;
      after(LONGEST_SILENCE, lose);
      send(hello);
      if (document.hidden) {
        tellAttention();
      }
      listener.opened();
    };
    socket.onmessage = ({ data }) => {
      after(LONGEST_SILENCE, lose);
      if (data === '{"type":"ping"}') {
        send('{"type":"pong"}');
      } else if (typeof data === "string") {
        listener.heard(data);
      }
    };
  }

  document.addEventListener("visibilitychange", tellAttention);
  connect();
  return {
    send,
    close() {
      document.removeEventListener("visibilitychange", tellAttention);
      drop();
    },
  };
}
