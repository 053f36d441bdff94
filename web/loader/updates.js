// The page's side of the service worker: installing it, and switching to a new version.
const SWITCH_MS = 3000;

let registration = null;
let overtaken = false; // Another tab has switched to a newer version than this page's.

export const updateReady = () => overtaken || Boolean(registration?.waiting && registration.active);

/** Fetches the whole site for offline play, and looks for a new version on each return. */
export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      overtaken = controlled;
      controlled = true;
    });
    const register = async () => {
      registration = await workers.register("sw.js");
      await registration.update();
    };
    const lookAgain = () => document.hidden || register().catch(() => {});
    document.addEventListener("visibilitychange", lookAgain);
    addEventListener("online", lookAgain);
    await register();
  } catch {
    // No service worker here (a sandboxed frame, plain http), or no network: play goes on.
  }
}

/** A reload alone does not end an old version's turn, so a page that is starting does. */
export async function switchWhile(loading) {
  try {
    const { waiting, active } = await navigator.serviceWorker.getRegistration();
    if (!waiting || active.scriptURL !== new URL("sw.js", location).href) return;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (loading()) location.reload();
      overtaken = true;
    });
    waiting.postMessage("carrom:switch");
  } catch {
    // Nothing is installed.
  }
}

/** Reloads, into the new version if one is waiting. */
export function applyUpdate() {
  const reload = () => location.reload();
  if (!registration?.waiting) return reload();
  navigator.serviceWorker.addEventListener("controllerchange", reload);
  setTimeout(reload, SWITCH_MS);
  registration.waiting.postMessage("carrom:switch");
}
