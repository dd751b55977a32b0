// Does the game's long work in Web Workers, each with its own instance of the page's module. They share no memory,
// which would need special headers from the server, so the only way to stop one is to end it.

import { wake } from "./alarm.js";

/**
 * @typedef {object} Task
 * @property {number} id
 * @property {string} request
 * @property {(reply?: Uint8Array) => void} hear Called with each reply, and then once with none.
 */

/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {typeof import("./turncoat.js").work | undefined} */
let workInThePage;
let lastId = 0;

/** One worker, and the tasks that wait for it. The first is the one in hand. */
class Lane {
  /** @type {Task[]} */
  #tasks = [];
  /** @type {Worker | undefined} */
  #worker;

  /** @param {Task} task */
  add(task) {
    if (this.#tasks.push(task) === 1) {
      this.#begin();
    }
  }

  /** @param {number} id */
  cancel(id) {
    const place = this.#tasks.findIndex((task) => task.id === id);
    if (place === 0) {
      this.#abandon();
    } else if (place > 0) {
      this.#tasks.splice(place, 1)[0]?.hear();
    }
  }

  #begin() {
    if (this.#tasks[0]) {
      this.#worker ??= this.#hire();
      this.#worker.postMessage(this.#tasks[0].request);
    }
  }

  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      if (data) {
        this.#tasks[0]?.hear(data);
      } else {
        this.#finish();
      }
      wake();
    };
    // A new worker cannot be loaded once the network has gone. A pause is better than a move that never comes.
    worker.onerror = (event) => {
      console.error("A worker has failed, so the page does its work.", event.message);
      const task = this.#tasks[0];
      if (task) {
        workInThePage?.(task.request, task.hear);
      }
      this.#abandon();
      wake();
    };
    worker.postMessage(module);
    return worker;
  }

  #abandon() {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#finish();
  }

  #finish() {
    const done = this.#tasks.shift();
    this.#begin();
    done?.hear();
  }
}

/** Apart, so that a skin never waits for a search. */
const thinking = new Lane();
const drawing = new Lane();

/**
 * @param {WebAssembly.Module} compiled
 * @param {typeof import("./turncoat.js").work} work
 */
export function shareWithWorkers(compiled, work) {
  module = compiled;
  workInThePage = work;
}

/**
 * @param {string} request
 * @param {Task["hear"]} hear
 * @returns {number} What `stopThinking` takes.
 */
export function think(request, hear) {
  // The game is in the middle of a frame now, and must not be called back before that has ended.
  thinking.add({ id: ++lastId, request, hear: (reply) => queueMicrotask(() => hear(reply)) });
  return lastId;
}

/** @param {number} id */
export function stopThinking(id) {
  thinking.cancel(id);
}

/**
 * @param {string} request
 * @returns {Promise<Uint8Array | undefined>}
 */
export function draw(request) {
  return new Promise((hear) => drawing.add({ id: ++lastId, request, hear }));
}
