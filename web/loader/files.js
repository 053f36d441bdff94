// Putting a pack's files where Python will find them. Python's own zipfile is far slower.
const HOME = "/home/pyodide/";
const LOCAL_HEADER = 0x04034b50;

/** Writes out a stored zip, as carrom build makes them. Returns the paths of its libraries. */
export function writeFiles(FS, zip) {
  const view = new DataView(zip);
  const [folders, libraries] = [new Set(), []];
  for (let at = 0; view.getUint32(at, true) === LOCAL_HEADER; ) {
    const [size, nameLength] = [view.getUint32(at + 22, true), view.getUint16(at + 26, true)];
    const path = HOME + String.fromCharCode(...new Uint8Array(zip, at + 30, nameLength));
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    at += 30 + nameLength;
    FS.writeFile(path, new Uint8Array(zip, at, size), { canOwn: true });
    if (path.endsWith(".so")) libraries.push(path);
    at += size;
  }
  return libraries;
}
