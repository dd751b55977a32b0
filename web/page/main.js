// Downloads the game behind a progress bar, and starts it.

import { fail, progressBar } from "./curtain.js";
import { listen } from "./events.js";
import { watchHistory } from "./history.js";
import { allowSoundLater } from "./sound.js";
import { shareWithWorkers } from "./workers.js";

/** @param {HTMLProgressElement} bar */
async function download(bar) {
  const response = await fetch(new URL("turncoat.wasm.gz", import.meta.url));
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for ${response.url}`);
  }
  const count = new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(count)).blob();
  bar.removeAttribute("value");
  return file;
}

/**
 * The page unpacks the file itself, so that no server has to be set up for it. Some have done so all the same.
 * @param {Blob} file
 */
async function compile(file) {
  const isPacked = (await file.slice(0, 4).text()) !== "\0asm";
  const bytes = isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file;
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {HTMLCanvasElement} canvas */
async function start(canvas) {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL2, or has it switched off");
  }
  // Before the import, which takes hold of `AudioContext` as it is then.
  allowSoundLater();
  const [{ default: init, play, work }, module] = await Promise.all([
    import("./turncoat.js"),
    download(progressBar()).then(compile),
  ]);
  shareWithWorkers(module, work);
  await init({ module_or_path: module });
  watchHistory();
  listen(canvas);
  play();
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail(event.message));
start(/** @type {HTMLCanvasElement} */ (document.getElementById("game"))).catch(fail);
