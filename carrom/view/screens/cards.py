"""Each side's card: its name, its points, and the tray of coins that it has down."""

from carrom.app.dialogs import Show
from carrom.app.stages.match import MatchStage, Scoreboard
from carrom.game.game import Game
from carrom.model.pieces import QUEEN
from carrom.model.position import AWAITED
from carrom.model.sides import SOUTH_SIDE, Side
from carrom.rules.lengths import Format
from carrom.view.names import side_name
from carrom.view.nodes import Node, node
from carrom.view.widgets import coin
from carrom.view.words import Words


def name_of(words: Words, game: Game, side: Side) -> str:
    """Who plays for a side."""
    return side_name(words, game.setup, game.seats_of((side,)))


def queen_state(words: Words, game: Game) -> str:
    """Where the queen is, as a sentence."""
    cover = game.position.cover
    if cover is None or cover is AWAITED:
        state = words("queen.on" if cover is None else "queen.awaited")
    else:
        state = words("queen.covered", name=name_of(words, game, cover))
    return words("score.queen", state=state)


def score_in_words(words: Words, game: Game) -> str:
    """The cards and the queen, to be read aloud."""
    return " ".join(
        [
            *(_summary(words, game, side) for side in game.setup.seating.sides),
            queen_state(words, game),
        ]
    )


def _points(game: Game, side: Side) -> int:
    return game.match.points(game.earlier.game)[side]


def _summary(words: Words, game: Game, side: Side) -> str:
    colour, position = game.position.colours[side], game.position
    return words(
        "card.summary",
        name=name_of(words, game, side),
        colour=words(f"colour.{colour}"),
        down=position.down(side),
        owed=position.owed[side],
        points=_points(game, side),
    )


def card(words: Words, stage: MatchStage, side: Side) -> Node:
    """A button that opens the scoreboard. A coin shows in its tray as soon as it has dropped."""
    game, position = stage.shown, stage.position
    colour, owed = game.position.colours[side], position.owed[side]
    fallen = stage.fallen
    down = position.down(side) + sum(piece.kind is colour.kind for piece in fallen)
    tray = [coin(colour) if n < down else node("span.slot") for n in range(position.racked)]
    if position.cover == side:
        tray.append(coin("queen"))
    elif position.side == side and (position.cover is AWAITED or QUEEN in fallen):
        tray.append(coin("queen.awaited"))
    else:
        tray.append(node("span.slot.queen"))
    standing = [words("card.down", down=down)]
    if game.setup.format is Format.BEST_OF_THREE:
        standing.append(words("card.games", games=game.match.games_won[side]))
    in_match = game.setup.format is not Format.ONE_BOARD
    to_play = game.result is None and position.seating.side_at(game.to_move) == side
    return node(
        "button.card" + (".to-play" if to_play else "") + (".near" if side == SOUTH_SIDE else ""),
        coin(colour),
        node("span.who", name_of(words, game, side)),
        node(
            "span.figures",
            node("span.owed", words("card.owed", owed=owed)) if owed else None,
            node("span.points", str(_points(game, side))) if in_match else None,
        ),
        node("span.tray", *tray),
        node("span.standing", " · ".join(standing)),
        node("span.unseen", words("score")),
        id=f"card-{side}",
        type="button",
        do=Show(Scoreboard),
    )
