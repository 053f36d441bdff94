"""The screens to fit, and what a page gets wrong on one."""

SIZES = [
    (320, 568),
    (360, 740),
    (390, 844),
    (768, 1024),
    (640, 360),
    (844, 390),
    (1024, 768),
    (1920, 1080),
]

FAULTS = """([top, right, bottom, left]) => {
  const faults = [];
  const inside = ["dialog[open]", "#app .screen", "#game"]
    .map((selector) => document.querySelector(selector)).find(Boolean);
  const inPlay = inside.id === "game";
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  if (inside.matches(".title") && innerHeight >= 640 && inside.scrollHeight > inside.clientHeight) {
    faults.push("the title scrolls");
  }
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const shown = (selector) =>
    [...inside.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const name = (it) => `${it.className || it.tagName} "${it.textContent.slice(0, 30)}"`;
  for (const it of shown("button, a, input, [role=slider]")) {
    const box = it.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name(it)}`);
  }
  for (const it of shown("button, h1:not(.unseen), h2, .call, .body, .options, .power, .panel")) {
    if (it.scrollWidth > it.clientWidth + 1) faults.push(`clipped: ${name(it)}`);
  }
  const kinds = "button, input, .dial, .call, .clock, .keys, .place, .remark, #board";
  const parts = inPlay ? shown(kinds) : [];
  parts.forEach((it, n) => {
    const box = it.getBoundingClientRect();
    if (box.top < top - 0.5 || box.left < left - 0.5
        || box.right > innerWidth - right + 0.5 || box.bottom > innerHeight - bottom + 0.5) {
      faults.push(`off the screen: ${name(it)}`);
    }
    for (const other of parts.slice(n + 1)) {
      if (meet(box, other.getBoundingClientRect())) faults.push(`${name(it)} on ${name(other)}`);
    }
  });
  return faults;
}"""


def resize(game, width, height):
    game.page.set_viewport_size({"width": width, "height": height})
    game.settle()
    game.settle()


def faults(game, sizes=SIZES, notch=(0, 0, 0, 0)):
    """Everything that scrolls, is clipped, covered or too small, at each size."""
    found = []
    for size in sizes:
        resize(game, *size)
        found += [f"{size}: {fault}" for fault in game.page.evaluate(FAULTS, list(notch))]
    return found
