"""The dialog that exports, imports and resets progress."""

from carrom.app.actions import Action, With
from carrom.app.dialogs import Ask, Dialog, Question
from carrom.app.navigation import Menu
from carrom.app.services import Services
from carrom.app.sharing import open_link
from carrom.formats.progress_codes import BadCode
from carrom.game.setup import Mode


class Paste(With[str]):
    """The text of the field for a code."""

    @property
    def label(self) -> None:
        return None

    def given(self, text: str) -> Action:
        return Paste(text)


class LoadCode(Action):
    """Add the progress in what was pasted."""


class ResetProgress(Action):
    """Ask, and then forget every star."""


class Backup(Dialog):
    """Export, import and reset."""

    pasted = ""

    def perform(self, services: Services, action: Action) -> bool:
        match action:
            case Paste(text):
                self.pasted = text
            case LoadCode():
                import_progress(services, self.pasted)
            case ResetProgress():
                services.navigation.show(Ask(Question.RESET, lambda: _reset(services)))
            case _:
                return False
        return True


def import_progress(services: Services, text: str) -> None:
    """Add the progress in a pasted code or a file, and say how that went."""
    navigation = services.navigation
    if "#" in text and open_link(services, text[text.index("#") :]):
        return
    try:
        services.store.import_progress(text)
    except BadCode as bad:
        navigation.note = f"progress.{bad.code}"
    else:
        navigation.note = "progress.loaded"
        navigation.chosen_table = services.store.progress.highest_open


def _reset(services: Services) -> None:
    navigation = services.navigation
    if navigation.place == Mode.LADDER:
        navigation.go(Menu.TITLE)
        navigation.show(Backup())
    services.store.reset_progress()
    navigation.chosen_table, navigation.note = 1, "progress.erased"
