"""Live boards over a relay that misbehaves, with no browser: `python -m benchmarks.rough_relay`.

Each seat is a whole app.

A fifth of the messages are dropped and a tenth doubled, each is late by up
to two seconds, pages are reloaded, and the broker restarts and forgets what it kept.
"""

import argparse
import heapq
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random
from typing import cast

from carrom.ai.players import PLAYERS
from carrom.ai.search.choice import choose, choosing
from carrom.app.address import Address
from carrom.app.app import App
from carrom.app.bookmarks import bookmarks_of
from carrom.app.distant.entering import StartDistant, open_fragment
from carrom.app.distant.room import Packet
from carrom.app.modes import launch
from carrom.app.services import Brains, Services
from carrom.app.stages.live import LiveStage
from carrom.app.stages.match import PlaceDue
from carrom.app.stages.phases import Placing
from carrom.app.storage.storage import MemoryStorage
from carrom.app.storage.store import Store
from carrom.coach.hinting import hinting, practice_hinting
from carrom.game.record import Move
from carrom.game.setup import Level, Mode, Setup
from carrom.model.position import Rules
from carrom.model.sides import DOUBLES, SINGLES, Seating

STEP = 0.5
PARTIES = (
    (Rules.RACE, SINGLES, 2),
    (Rules.POINTS, Seating(3), 3),
    (Rules.TOURNAMENT, SINGLES, 2),
    (Rules.RACE, DOUBLES, 3),
)
"""The rules, the seats, and how many of them are people."""


class Network:
    """A broker, and the devices that use it."""

    def __init__(self, seed: int, roughness: float = 1.0) -> None:
        self.dice, self.roughness, self.now, self.bytes = Random(seed), roughness, 1e6, 0
        self.devices: list[Device] = []
        self.retained: dict[str, bytes] = {}
        self._flying: list[tuple[float, int, bytes]] = []

    def publish(self, packet: Packet) -> None:
        """To every device, perhaps."""
        self.bytes += len(packet.payload) + len(packet.topic)
        if self.dice.random() >= 0.1 * self.roughness:
            self.retained |= {packet.topic: packet.payload} if packet.retained else {}
            for number in range(len(self.devices)):
                self.deliver(number, packet.payload)

    def deliver(self, number: int, payload: bytes) -> None:
        """Not at all, once or twice."""
        luck = self.dice.random() / (self.roughness or 1e-9)
        for _ in range(0 if luck < 0.11 else 2 if luck < 0.22 else 1):
            heapq.heappush(
                self._flying, (self.now + self.dice.uniform(0, 2 * self.roughness), number, payload)
            )

    def step(self) -> None:
        """Half a second passes."""
        self.now += STEP
        while self._flying and self._flying[0][0] <= self.now:
            _, number, payload = heapq.heappop(self._flying)
            if (room := self.devices[number].room).connected:
                room.hear(payload)
        if self.dice.random() < 0.004 * self.roughness:
            self.retained.clear()
            for device in self.devices:
                device.room.link(up=False)
        for device in self.devices:
            device.step()


class Device:
    """One person's page."""

    def __init__(self, network: Network, enter: Callable[[Services], object]) -> None:
        self.network, self.storage, self.number = network, MemoryStorage(), len(network.devices)
        self.made: dict[int, Move] = {}
        network.devices.append(self)
        self._load(enter)

    def _load(self, enter: Callable[[Services], object]) -> None:
        services = Services(Store(self.storage), lambda: self.network.dice.getrandbits(48))
        services.has_relay, services.calm = True, True
        services.brains, services.clock = (
            Brains(choosing, hinting, practice_hinting),
            lambda: self.network.now,
        )
        self.app = App(services)
        enter(services)
        self.stage = cast(LiveStage, self.app.stage)
        self.room = self.stage.room
        self.room.send = self.network.publish

    def reload(self) -> None:
        """With what was saved."""
        marks = bookmarks_of(self.app.navigation)
        self.network.publish(self.room.will)
        self._load(lambda services: launch(services, Address(), "", marks))

    def step(self) -> None:
        """Connect, think, watch and perhaps play."""
        network, dice = self.network, self.network.dice
        if dice.random() < 0.008 * network.roughness:
            self.reload()
        if not self.room.connected and dice.random() >= 0.7 * network.roughness:
            self.room.link(up=True)
            for payload in network.retained.values():
                network.deliver(self.number, payload)
        self.room.tick()
        while self.room.work():
            pass
        while self.app.has_work:
            self.app.work()
        self.app.tick(STEP if network.roughness == 0 else 10.0)
        self.app.services.take_effects()
        stage, number = self.stage, len(self.stage.game.record.moves)
        if stage.hand is not None:
            stage.play(choose(stage.position, PLAYERS["hard"], dice.getrandbits(32)).stroke)
        elif isinstance(stage.phase, Placing):
            self.app.perform(PlaceDue(0))
        if len(moves := stage.game.record.moves) > number:
            assert self.made.setdefault(number, moves[number]) == moves[number], (
                "a move was taken back"
            )


def seated(network: Network, rules: Rules, seating: Seating, people: int) -> None:
    """Open a room, fill it, and run until every device knows that it has started."""

    def host(services: Services) -> None:
        services.store.save_settings(
            replace(services.settings, distant=Setup.friends(seating, rules))
        )
        StartDistant(Mode.LIVE).run(services)

    first = Device(network, host)
    for _ in range(people - 1):
        Device(network, lambda services: open_fragment(services, first.stage.kept.room))
    while not all(device.room.started for device in network.devices):
        network.step()
        if sum(map(bool, first.room.roster)) == people:
            first.room.fill_with(Level.HARD)


def board(seed: int, roughness: float = 1.0) -> tuple[bool, int, int]:
    """Whether all agree at the end with no move lost; the moves; and the bytes published."""
    network = Network(seed, roughness)
    seated(network, *PARTIES[seed % len(PARTIES)])
    for _ in range(4000):
        games = [device.stage.game for device in network.devices]
        if all(game.result for game in games):
            break
        network.step()
    moves = games[0].record.moves
    agreed = all(
        game.result and (game.record, game.verdict) == (games[0].record, games[0].verdict)
        for game in games
    )
    made = [each for device in network.devices for each in device.made.items()]
    kept = all(moves[number : number + 1] == (move,) for number, move in made)
    calm = not any(device.room.trouble for device in network.devices)
    return bool(agreed and kept and calm), len(moves), network.bytes


def main() -> None:
    """Print how many boards ended well."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=1000)
    with ProcessPoolExecutor() as pool:
        boards = list(pool.map(board, range(parser.parse_args().boards), chunksize=10))
    failed = [seed for seed, (good, _, _) in enumerate(boards) if not good]
    print(
        f"{len(boards)} boards, {sum(moves for _, moves, _ in boards)} moves; went wrong: {failed}"
    )


if __name__ == "__main__":
    main()
