// A worker is sent the compiled module, and then requests. It ends its replies to each with null.

import { initSync, work } from "./turncoat.js";

onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
  } else {
    work(data, (reply) => postMessage(reply, { transfer: [reply.buffer] }));
    postMessage(null);
  }
};
