// The interpreter that pyscript.toml names: Pyodide, as this site lays it out.
import FDBFactory from "fake-indexeddb/lib/FDBFactory";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load, version } from "./pyodide.js";

// PyScript always opens IndexedDB, and hangs where that is refused: in a sandboxed frame, or with
// site data blocked. The game keeps nothing there, so every visit gets one that lives in memory.
Object.defineProperty(window, "indexedDB", { value: new FDBFactory(), configurable: true });

// PyScript names things with randomUUID, which a page on plain http (a phone on the LAN) lacks.
crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export { version };

// The game installs no packages, so the list of Pyodide's is left out.
export async function loadPyodide(options) {
  const lockFileContents = { info: LOCK_INFO, packages: {} };
  const pyodide = await load({ ...options, createPyodideModule, lockFileContents });
  await window.carromBoot.furnish(pyodide.FS);
  return pyodide;
}
