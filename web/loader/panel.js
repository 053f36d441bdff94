// The panel that says what went wrong.
import { say } from "./language.js";

const BEYOND_RETRY = ["unsupported", "disk"];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const button = (key, className, onclick) =>
  element("button", { type: "button", className, onclick }, say(key));

async function copy(text, pressed) {
  text.parentElement.open = true;
  getSelection().selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent);
  } catch {
    if (!document.execCommand("copy")) return; // The text stays selected, to copy by hand.
  }
  pressed.textContent = say("copied");
}

export function showPanel(kind, details, retry) {
  const panel = document.getElementById("boot-error");
  const text = element("pre", { tabIndex: 0, lang: "en" }, details);
  const buttons = [button("copy", "button", (event) => copy(text, event.target))];
  if (!BEYOND_RETRY.includes(kind)) {
    buttons.unshift(button(kind === "crash" ? "reload" : "retry", "button primary", retry));
  }
  // An open dialog would cover the panel and make it inert.
  document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
  panel.setAttribute("role", "alert");
  panel.append(
    element("p", {}, say(kind)),
    element("div", { className: "buttons" }, ...buttons),
    element("details", {}, element("summary", {}, say("details")), text),
  );
  panel.hidden = false;
  if (document.hasFocus()) buttons[0].focus({ preventScroll: true });
}

export function hidePanel() {
  const panel = document.getElementById("boot-error");
  panel.hidden = true;
  panel.textContent = "";
}
