// Starting PyScript on files that are all downloaded at once, not one after another as it and
// Pyodide would ask for them.
import { Failure, download, unpack, watched } from "./downloads.js";
import { writeFiles } from "./files.js";
import { address, plan } from "./plan.js";

let early = [];
let fileSystem = null;

/** Gives a new interpreter the game and its libraries. Returns the compiled ones' paths. */
export async function furnish(FS) {
  fileSystem = FS;
  return (await Promise.all(early.splice(0))).flatMap((zip) => writeFiles(FS, zip));
}

/** The same for a pack that comes late. */
export const install = async (name) => writeFiles(fileSystem, await unpack(plan.late[name]));

/** Whether the browser has what Pyodide, the loader and the game's dialogs need. */
export const supported = () =>
  typeof WebAssembly === "object" &&
  [
    WebAssembly.Tag,
    WebAssembly.compileStreaming,
    window.BigInt64Array,
    window.DecompressionStream,
    window.HTMLDialogElement,
    window.structuredClone,
  ].every(Boolean);

/** The interpreter's module, compiled while it arrives. */
function compile(file, onProgress) {
  const headers = { "Content-Type": "application/wasm" };
  const use = (response) => {
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    const source = typed ? response : new Response(response.body, { headers });
    return WebAssembly.compileStreaming(source).catch((error) => {
      throw new Failure("start", `${file.url}: ${error}`, address(file));
    });
  };
  return download(file, use, onProgress);
}

/** Answers requests for the interpreter's files from our downloads. Returns the way to stop. */
function lend(module, stdlib) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const bodies = new Map([["python_stdlib.zip", stdlib], ["pyodide.asm.wasm", null]]);
  window.fetch = async (resource, ...options) => {
    const name = String(resource).split("/").pop();
    return bodies.has(name) ? new Response(await bodies.get(name)) : fetch(resource, ...options);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const compiled = await module;
    return { module: compiled, instance: await WebAssembly.instantiate(compiled, imports) };
  };
  return () => (window.fetch = fetch);
}

/**
 * Downloads everything and sets PyScript going; rejects if a download fails.
 * `meter(file)` gives the listener for that file's progress.
 */
export function startPython(meter) {
  const module = compile(plan.wasm, meter(plan.wasm));
  const [stdlib, ...others] = ["stdlib", "libraries", "game"].map((name) =>
    unpack(plan.early[name], meter(plan.early[name])),
  );
  early = others;
  addEventListener("py:ready", lend(module, stdlib), { once: true, capture: true });
  for (const file of plan.modules) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload" });
    document.head.append(Object.assign(link, { href: address(file) }));
  }
  const meters = plan.modules.map(meter);
  const scripts = async () => {
    // In this order: the interpreter's module mends what PyScript uses as it loads.
    await import(address(plan.interpreter));
    await import(address(plan.pyscript));
    meters.forEach((onProgress) => onProgress(1));
  };
  const imported = watched(address(plan.interpreter), scripts());
  return Promise.all([module, imported, stdlib, ...others]);
}
