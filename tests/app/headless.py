"""An app with no browser: time and input are handed to it."""

from dataclasses import replace
from itertools import count

from carrom.ai.search.choice import choosing
from carrom.app.app import App
from carrom.app.services import Brains, Services
from carrom.app.stages.phases import Aiming, Over, Placing
from carrom.app.storage.store import Store
from carrom.coach.hinting import hinting, practice_hinting
from carrom.formats.saves.storage import MemoryStorage
from carrom.game.game import Game
from carrom.game.match import Match
from carrom.game.record import Record
from carrom.rules.verdict import Verdict

BRAINS = Brains(choosing, hinting, practice_hinting)


def new_app(storage=None, *, brains=BRAINS, **settings):
    """With the lesson behind it, unless the settings say otherwise."""
    store = Store(storage or MemoryStorage())
    store.save_settings(replace(store.settings, **{"tutorial_done": True, **settings}))
    return App(Services(store, brains=brains), count(1).__next__)


def game_at(setup, layout, **fields):
    """A game in mid-board, with these pieces on it."""
    game = Game.new(setup, 1, Match(setup.rules, setup.format, setup.players))
    position = replace(game.position, layout=layout, break_tries=None, **fields)
    return replace(game, record=Record(position), verdict=Verdict(position, ()))


def think(app):
    while app.has_work:
        app.work()


def run(app, until=(Aiming, Placing, Over), step=0.25):
    """Let thought and time pass until one of these phases."""
    for _ in range(5000):
        think(app)
        if isinstance(app.stage.phase, until):
            return app.stage.phase
        app.tick(step)
    raise AssertionError(f"stuck in {app.stage.phase}")


def strike(app, stroke):
    app.stage.hand.stroke = stroke.rounded()
    app.stage.do("strike", "")
