// What the page uses of the module that wasm-bindgen writes.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;
export function play(): void;
export function work(request: string, reply: (bytes: Uint8Array<ArrayBuffer>) => void): void;
