// The language in use, and the few words that are needed before Python has the catalogue.
import messages from "./messages.json";
import { plan } from "./plan.js";

export const languages = Object.keys(plan.catalogues);

function remembered() {
  try {
    return localStorage.getItem("carrom-py:language");
  } catch {
    return null; // Site data is blocked.
  }
}

export const language =
  [new URLSearchParams(location.search).get("lang"), remembered(), ...(navigator.languages ?? [])]
    .map((tag) => (tag ?? "").toLowerCase())
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .map((tag) => languages.find((code) => code.toLowerCase() === tag))
    .find(Boolean) ?? "en";

// Python changes <html lang> when the player switches, so an error later on follows it.
export const say = (key) => messages[document.documentElement.lang]?.[key] ?? messages.en[key];
