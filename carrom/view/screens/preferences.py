"""The settings, and the page for keeping progress safe."""

from carrom.app.dialogs import Backup
from carrom.game.settings import GuideLength, Style
from carrom.view.context import Context
from carrom.view.nodes import node
from carrom.view.screens.sheet import Sheet
from carrom.view.widgets import button, choice, switch

_SWITCHES = ("muted", "vibration", "clocks", "still_board", "fast_rival", "miss_reasons")


def preferences(context: Context) -> Sheet:
    """Each choice takes effect, and is saved, at once."""
    words, settings = context.words, context.app.services.settings
    languages = [(code, words.language_name(code)) for code in context.languages]
    styles = [(style, words(f"settings.style.{style}")) for style in Style]
    guides = [(guide, words(f"settings.guide.{guide}")) for guide in GuideLength]
    switches = [
        switch(words(f"settings.{name}"), "toggle", name, on=getattr(settings, name))
        for name in _SWITCHES
    ]
    choices = node(
        "div.stack",
        choice(words("settings.language"), "language", words.language, languages),
        choice(words("settings.style"), "style", settings.style, styles),
        choice(words("settings.guide"), "guide", settings.guide, guides),
        button(words("progress"), "show", "backup"),
    )
    return Sheet(words("settings"), (choices, node("div", *switches)), halves=True)


def backup(context: Context, dialog: Backup) -> Sheet:
    """Export and import as a file or a code, and reset."""
    words, code = context.words, context.app.store.export_progress()
    out = node(
        "div.stack",
        node("p.note", words("progress.about")),
        node(
            "label.field",
            node("span", words("progress.code")),
            node("textarea", value=code, readonly=True, rows=2, id="to-copy"),
        ),
        node(
            "div.pairs", button(words("copy"), "copy"), button(words("progress.export"), "download")
        ),
    )
    pasted = node(
        "textarea",
        value=dialog.pasted,
        rows=2,
        spellcheck="false",
        autocapitalize="off",
        data_do="paste",
    )
    back = node(
        "div.stack",
        node("label.field", node("span", words("progress.paste")), pasted),
        node(
            "div.pairs",
            button(words("progress.load"), "import"),
            button(words("progress.import"), "pick-file"),
        ),
        node("input", type="file", id="file", hidden=True),
        button(words("progress.reset"), "reset", look="danger"),
    )
    return Sheet(words("progress.title"), (out, back), halves=True)
