"""What each control in the menus and dialogs does. The rest belong to the stage."""

from dataclasses import replace

from carrom.app.app import App, Screen
from carrom.app.dialogs import (
    Ask,
    Backup,
    BrokenLink,
    Dialog,
    Ending,
    Help,
    Pause,
    Preferences,
    Question,
    Scoreboard,
    Share,
    Sharing,
    Topic,
)
from carrom.app.stages.match import MatchStage
from carrom.app.stages.practice import PracticeStage
from carrom.app.stages.replay import ReplayStage
from carrom.app.stages.stage import Stage
from carrom.formats.links.envelope import BadLink
from carrom.formats.links.fragment import Diagram, Shared, to_fragment
from carrom.formats.progress_codes import BadCode
from carrom.game.match import Format
from carrom.game.settings import GuideLength, Settings, Style
from carrom.game.setup import NAME_LENGTH, Level, Mode, Setup
from carrom.model.position import Rules
from carrom.model.seat import Seat

_DIALOGS: dict[str, type[Pause | Scoreboard | Ending | Preferences | Help | Backup]] = {
    "pause": Pause,
    "score": Scoreboard,
    "result": Ending,
    "settings": Preferences,
    "help": Help,
    "backup": Backup,
}


def perform(app: App, action: str, argument: str = "") -> None:
    """Do what a control asks."""
    app.note = None
    done = (
        _navigate(app, action, argument)
        or _choose(app, action, argument)
        or (bool(app.dialogs) and _answer(app, app.dialogs[-1], action, argument))
        or (isinstance(app.stage, MatchStage) and _direct(app, app.stage, action))
    )
    if not done and (stage := app.live_stage) is not None:
        stage.do(action, argument)


def last_stroke(stage: Stage | None) -> Shared | None:
    """The stroke that Watch again shows."""
    if isinstance(stage, MatchStage):
        return stage.shown.last_stroke
    if isinstance(stage, PracticeStage) and (step := stage.practice.last_stroke) is not None:
        return Diagram(step.layout, step.stroke)
    return None


def import_progress(app: App, text: str) -> None:
    """Add the progress in a pasted code or a file, and say how that went."""
    try:
        app.store.import_progress(text)
    except BadCode as bad:
        app.note = f"progress.{bad.code}"
    else:
        app.note = "progress.loaded"
        app.chosen_table = app.store.progress.highest_open


def _navigate(app: App, action: str, argument: str) -> bool:
    stage = app.stage
    match action:
        case "go":
            app.go(Screen(argument))
        case "show":
            app.show(_DIALOGS[argument]())
        case "close":
            app.escape()
        case "dismiss":
            app.dismiss_notices()
        case "table":
            app.chosen_table = int(argument)
        case "start":
            _start(app, Mode(argument))
        case "resume":
            if (saved := app.store.game(Mode(argument))) is not None:
                app.resume(saved)
        case "practice":
            app.practise()
        case "leave" if stage is not None:
            app.pop()
        case "watch":
            if (shared := last_stroke(stage)) is not None:
                app.review(shared)
        case "practise-this" if isinstance(stage, ReplayStage) and stage.may_practise:
            app.push(PracticeStage(app.services, stage.practice(), kept=False, table=stage.table))
        case "share":
            _share(app, Sharing(argument))
        case _:
            return False
    return True


def _start(app: App, mode: Mode) -> None:
    settings = app.services.settings
    if mode is Mode.COMPUTER:
        app.start(settings.computer)
    elif mode is Mode.FRIENDS:
        app.start(settings.friends)
    elif app.store.progress.is_open(app.chosen_table):
        app.start(Setup.ladder(app.chosen_table))


def _share(app: App, what: Sharing) -> None:
    stage = app.stage
    shared: Shared | None = None
    if isinstance(stage, ReplayStage):
        shared = stage.shared
        if what is Sharing.STROKE and stage.steps:
            shared = (stage.step or stage.steps[-1]).alone
    elif isinstance(stage, PracticeStage):
        shared = Diagram(stage.position.layout)
    elif isinstance(stage, MatchStage):
        shared = stage.shown.record
    try:
        app.show(Share(what, "" if shared is None or what is Sharing.GAME else to_fragment(shared)))
    except BadLink as bad:
        app.show(BrokenLink(bad.code))


def _choose(app: App, action: str, argument: str) -> bool:
    settings = app.services.settings
    match action.partition(":"):
        case "toggle", _, _:
            settings = replace(settings, **{argument: not getattr(settings, argument)})  # type: ignore[arg-type]
        case "style", _, _:
            settings = replace(settings, style=Style(argument))
        case "guide", _, _:
            settings = replace(settings, guide=GuideLength(argument))
        case "setup", _, field:
            settings = _with_setup(settings, app.screen, field, argument)
        case _:
            return False
    app.store.save_settings(settings)
    if isinstance(app.stage, MatchStage):
        app.stage.reconsider()
    return True


def _with_setup(settings: Settings, screen: Screen, field: str, value: str) -> Settings:
    old = settings.computer if screen is Screen.COMPUTER else settings.friends
    rules = Rules(value) if field == "rules" else old.rules
    length = Format(value) if field == "match" else old.format
    if screen is Screen.COMPUTER:
        level = Level(value) if field == "level" else old.level or Level.EASY
        return replace(settings, computer=Setup.computer(level, rules, length))
    players = int(value) if field == "players" else old.players
    names = [value[:NAME_LENGTH] if field == seat else old.name_at(seat) for seat in Seat]
    return replace(settings, friends=Setup.friends(players, rules, length, names))


def _answer(app: App, dialog: Dialog, action: str, argument: str) -> bool:
    match action, dialog:
        case "yes", Ask():
            app.dialogs.pop()
            dialog.yes()
        case "topic", Help():
            dialog.topic = Topic(argument)
        case "paste", Backup():
            dialog.pasted = argument
        case "import", Backup():
            import_progress(app, dialog.pasted)
        case "reset", Backup():
            app.show(Ask(Question.RESET, lambda: _reset(app)))
        case _:
            return False
    return True


def _reset(app: App) -> None:
    if app.place == Mode.LADDER:
        app.go(Screen.TITLE)
        app.show(Backup())
    app.store.reset_progress()
    app.chosen_table, app.note = 1, "progress.erased"


def _direct(app: App, stage: MatchStage, action: str) -> bool:
    game = stage.game
    match action:
        case "restart" if game.under_way:
            app.show(Ask(Question.RESTART, lambda: app.begin(game.rematch(app.seeds()))))
        case "restart":
            app.begin(game.rematch(app.seeds()))
        case "restart-board":
            app.begin(game.restart_board(app.seeds()))
        case "concede":
            seat = stage.shown.to_move if game.setup.mode is Mode.FRIENDS else Seat.SOUTH
            app.show(Ask(Question.CONCEDE, lambda: _concede(app, stage, seat), game.setup, seat))
        case "next-board":
            app.begin(game.next_board())
        case "next-table" if game.setup.table is not None:
            app.go(Screen.TABLES)
            app.chosen_table = game.setup.table + 1
        case "review":
            app.review(game.record)
        case _:
            return False
    return True


def _concede(app: App, stage: MatchStage, seat: Seat) -> None:
    app.dialogs = []
    stage.concede(seat)
