// Downloads that report their progress, and that fail when they stall or bring the wrong file.
import { address } from "./plan.js";

const STALL_MS = 20_000;

/** `kind` is a key of messages.json. */
export class Failure extends Error {
  constructor(kind, details, url) {
    super(details);
    Object.assign(this, { kind, url });
  }
}

// Files share the line, so one has stalled only when nothing at all is arriving.
const watchdogs = new Set();
const stillArriving = () => watchdogs.forEach((rewind) => rewind());

/** Settles as `work` does, unless the network goes quiet first. */
export function watched(url, work) {
  return new Promise((resolve, reject) => {
    let timer;
    const finish = (settle) => (outcome) => {
      clearTimeout(timer);
      watchdogs.delete(rewind);
      settle(outcome);
    };
    const stall = () => finish(reject)(new Failure("stalled", `${url}: stalled`, url));
    const rewind = () => {
      clearTimeout(timer);
      timer = setTimeout(stall, STALL_MS);
    };
    const explain = (error) =>
      error instanceof Failure ? error : new Failure("download", `${url}: ${error}`, url);
    watchdogs.add(rewind);
    rewind();
    work.then(finish(resolve), (error) => finish(reject)(explain(error)));
  });
}

/** The bytes of a file. `onChunk(bytes, fraction)` hears of each part as it arrives. */
export function download(file, onChunk = () => {}) {
  const url = address(file);
  const abandon = new AbortController();
  const read = async () => {
    const cache = file.suspect ? "reload" : "default";
    const response = await fetch(url, { cache, signal: abandon.signal });
    if (!response.ok) throw new Failure("download", `${url}: HTTP ${response.status}`, url);
    // The content type is not trusted, as hosts get it wrong. The length tells a file that was
    // cut short, or an error page sent in its place.
    const wrong = () => new Failure("damaged", `${url}: not the ${file.size} bytes expected`, url);
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let length = 0;
    for (let part; !(part = await reader.read()).done; ) {
      if (length + part.value.length > file.size) throw wrong();
      bytes.set(part.value, length);
      length += part.value.length;
      stillArriving();
      onChunk(part.value, length / file.size);
    }
    if (length !== file.size) throw wrong();
    return bytes;
  };
  return watched(url, read()).catch((failure) => {
    abandon.abort();
    file.suspect = true;
    throw failure;
  });
}

/** The zip inside a pack. Inflating it also checks its checksum. */
export async function unpack(file, onChunk) {
  const packed = new Response(await download(file, onChunk)).body;
  try {
    return await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  } catch (error) {
    file.suspect = true;
    throw new Failure("damaged", `${file.url}: ${error}`, address(file));
  }
}

export const downloadText = async (file, onChunk) =>
  new TextDecoder().decode(await download(file, onChunk));
