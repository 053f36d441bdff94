"""One device's part in a live room. It knows nothing of MQTT, and trusts nothing that it hears.

Each member publishes all that it knows whenever it moves, and again if another's beat shows that
one to be behind. So a message may be lost, doubled, delayed or reordered, and the broker may forget
everything, with no move lost.
"""

import math
import os
import time
from binascii import crc32
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Final, NamedTuple

from carrom.app.distant.presence import Presence
from carrom.formats.links.version_3 import Invitation
from carrom.formats.messages import (
    Beat,
    Content,
    Glimpse,
    Gone,
    Message,
    OtherProtocol,
    Reaction,
    Tidings,
    digest_of,
    pack_message,
    topic_of,
    unpack_message,
)
from carrom.game.board import IllegalMove
from carrom.game.game import Game
from carrom.game.series import Leg, Played, Reach, Relation, Series, unfolding
from carrom.game.setup import Level
from carrom.game.sitters import Computer, Remote
from carrom.model.seat import Seat
from carrom.model.stroke import Stroke

BEAT_SECONDS: Final = 4.0
REACTIONS: Final = 4
_GLIMPSE_SECONDS: Final = 0.08
_REACTION_SECONDS: Final = 1.5
_LEVELS: Final = tuple(Level)


class Packet(NamedTuple):
    """For the broker."""

    topic: str
    payload: bytes
    retained: bool


class Trouble(StrEnum):
    """Something heard from a true member that cannot be squared with this board."""

    MISMATCH = "mismatch"
    OTHER_VERSION = "other-version"


def new_member() -> int:
    """A name for this device in a room. The lowest numbers stand for computers."""
    return 16 + int.from_bytes(os.urandom(4)) % (2**32 - 16)


class Room:
    """The transport calls `link`, `hear`, `tick` and `work`, and sets `send`."""

    def __init__(
        self,
        invitation: Invitation,
        member: int,
        kept: tuple[tuple[int, ...], Series] | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`kept` is the roster and the series as this device last had them."""
        self.invitation, self.member, self.topic = invitation, member, topic_of(invitation.secret)
        self.send: Callable[[Packet], None] = lambda _: None
        self.changed: Callable[[], None] = lambda: None
        self.connected = False
        self.trouble: Trouble | None = None
        self.glimpse: Glimpse | None = None
        self.reaction: tuple[Seat, int] | None = None
        self.presence, self._clock = Presence(clock), clock
        empty = (0,) * (invitation.series.setup.seating.players - 1)
        self.roster, self.series = kept or ((invitation.host, *empty), invitation.series)
        self._seat_all(self.roster)
        self._latest: Played | None = None
        self._digests: dict[Reach, bytes] = {}
        self._inbox: dict[int, Tidings] = {}
        self._job: Iterator[None] | None = self._recalling()
        self._stamp = 0
        self._said: dict[type[Content], float] = {}
        self._away: tuple[Seat, ...] = ()

    @property
    def started(self) -> bool:
        """Whether every seat is filled."""
        return all(self.roster)

    @property
    def seat(self) -> Seat | None:
        """This device's. None if it watches, or has yet to be seated."""
        return self._seat_of(self.member)

    @property
    def hosts(self) -> bool:
        """Whether this device gives out the seats."""
        return self.member == self.invitation.host

    @property
    def away(self) -> tuple[Seat, ...]:
        """The other people's seats from which nothing has been heard lately."""
        others = (each for each in self.roster if each > len(_LEVELS) and each != self.member)
        return tuple(
            seat
            for each in others
            if not self.presence.is_here(each) and (seat := self._seat_of(each))
        )

    @property
    def will(self) -> Packet:
        """For the broker to send if it loses this device."""
        return self._packet(Gone())

    def _seat_of(self, member: int) -> Seat | None:
        return dict(zip(self.roster, self.series.setup.seating.seats, strict=True)).get(member)

    def _seat_all(self, roster: tuple[int, ...]) -> None:
        sitters = (
            Computer(_LEVELS[each - 1]) if 0 < each <= len(_LEVELS) else Remote() for each in roster
        )
        self.roster = roster
        self.series = self.series._replace(setup=replace(self.series.setup, sitters=tuple(sitters)))

    def _packet(self, content: Content) -> Packet:
        self._stamp = max(self._stamp + 1, int(1000 * self._clock()))
        payload = pack_message(self.invitation.secret, Message(self.member, self._stamp, content))
        lasting = isinstance(content, Tidings)
        return Packet(f"{self.topic}/{self.member if lasting else 'now'}", payload, lasting)

    def _say(self, content: Content, rest: float = 0.0) -> bool:
        """Unless the like was said within so many seconds."""
        now = self._clock()
        if not self.connected or abs(now - self._said.get(type(content), -math.inf)) < rest:
            return False
        self._said[type(content)] = now
        self.send(self._packet(content))
        return True

    def _tell_all(self, rest: float = 0.0) -> None:
        if self.seat is not None and self._latest is not None:
            digests = tuple(self._digests[reach] for reach in _reaches(self.series))
            self._say(Tidings(self.roster, self.series, digests), rest)

    def _beat(self, rest: float) -> None:
        if self.seat is not None or not self.started:
            self._say(Beat(self.series.reach, crc32(repr(self.roster).encode())), rest)

    def link(self, *, up: bool) -> None:
        """The connection to the broker has been made, or lost."""
        self.connected = up
        self._tell_all()
        self._beat(0.0)
        self.changed()

    def tick(self) -> None:
        """Call about once a second."""
        self._beat(BEAT_SECONDS)
        if self.hosts and not self.started and self.connected and self.away:
            gone = {self.roster[self.series.setup.seating.seats.index(seat)] for seat in self.away}
            self._reseat(tuple(0 if each in gone else each for each in self.roster))
        if self.away != self._away:
            self._away = self.away
            self.changed()

    def _reseat(self, roster: tuple[int, ...]) -> None:
        self._seat_all(roster)
        self.changed()  # It is saved before it is told.
        self._tell_all()

    def fill_with(self, level: Level) -> None:
        """As the host, start with computers in the empty seats."""
        if self.hosts and not self.started:
            self._reseat(tuple(each or _LEVELS.index(level) + 1 for each in self.roster))

    def play(self, leg: Leg, game: Game) -> None:
        """This device has made the last move of that game: its person's, or a computer's."""
        self._job, played = None, Played(leg._replace(moves=game.record.moves), game)
        self._digests[played.leg.reach] = digest_of(game.position)
        self._advance_to(self.series, played)
        self._tell_all()

    def aim(self, stroke: Stroke) -> bool:
        """Show the others the stroke in the making. False if it is too soon after the last."""
        return not self.connected or self._say(Glimpse(self.series.reach, stroke), _GLIMPSE_SECONDS)

    def react(self, number: int) -> None:
        """With one of the fixed few."""
        if self.seat is not None and self._say(Reaction(number), _REACTION_SECONDS):
            self.reaction = (self.seat, number)

    def hear(self, payload: bytes) -> None:
        """Anything at all that came from the broker."""
        try:
            message = unpack_message(self.invitation, payload)
        except OtherProtocol:
            self._troubled(Trouble.OTHER_VERSION)
            return
        stranger = message is not None and not self.presence.is_here(message.member)
        if message is None or (fresh := self.presence.admit(message)) is None:
            return
        member, _, content = message
        seat = self._seat_of(member)
        if isinstance(content, Tidings):
            self._hear_tidings(member, content, fresh=fresh)
        elif isinstance(content, Beat) and fresh and member != self.member:
            self._hear_beat(member, content, stranger=stranger)
        elif isinstance(content, Glimpse) and fresh and seat and member != self.member:
            if content.reach == self.series.reach and self._may_move(seat):
                self.glimpse = content
                self.changed()
        elif isinstance(content, Reaction) and fresh and seat and content.number < REACTIONS:
            self.reaction = (seat, content.number)
            self.changed()
        self.tick()

    def _may_move(self, seat: Seat) -> bool:
        game = self._latest.game if self._latest else None
        return game is not None and seat is (
            game.to_move if game.result is None else game.match.breaker
        )

    def _hear_beat(self, member: int, beat: Beat, *, stranger: bool) -> None:
        if self.hosts and not self.started and member not in self.roster and member > len(_LEVELS):
            free = self.roster.index(0)
            self._reseat((*self.roster[:free], member, *self.roster[free + 1 :]))
        elif beat.reach < self.series.reach or beat.roster != crc32(repr(self.roster).encode()):
            self._tell_all(1.0)
        if stranger:
            self._beat(0.0)

    def _hear_tidings(self, member: int, tidings: Tidings, *, fresh: bool) -> None:
        roster, host = tidings.roster, self.invitation.host
        final = all(roster) and member in roster and not (self.hosts and member != host)
        if (
            not self.started
            and roster[0] == host
            and (final or (member == host and fresh and not self.hosts))
        ):
            self._seat_all(roster)
            self.changed()
        if self.started and roster == self.roster and member in roster:
            waiting = self._inbox.get(member)
            if waiting is None or tidings.series.reach >= waiting.series.reach:
                self._inbox[member] = tidings

    def _troubled(self, trouble: Trouble) -> None:
        if trouble is not self.trouble:
            self.trouble = trouble
            self.changed()

    def work(self) -> bool:
        """Do a slice of checking what has been heard. False if there is none to do."""
        if self._job is None and self._inbox:
            self._job = self._checking(*self._inbox.popitem())
        job = self._job
        if job is not None and next(job, job) is job and self._job is job:
            self._job = None
        return job is not None

    def _recalling(self) -> Iterator[None]:
        last = None
        try:
            for played in unfolding(self.series, None):
                if played is not None:
                    last, self._digests[played.leg.reach] = played, digest_of(played.game.position)
                yield
        except IllegalMove:  # A damaged save. The others will tell it all again.
            self.series, last = self.series._replace(legs=(Leg(),)), None
        self._latest = last or Played(Leg(), self.series.at_break(Leg(), None))
        self._tell_all()
        self.changed()

    @property
    def ready(self) -> bool:
        """Whether the moves that were kept have been played again."""
        return self._latest is not None

    def _checking(self, member: int, tidings: Tidings) -> Iterator[None]:
        """Take up the moves as far as the sender's own last one. It cannot move for another."""
        theirs = self.series._replace(legs=tidings.series.legs)
        claimed = dict(zip(_reaches(theirs), tidings.digests, strict=True))
        relation = self.series.relation_of(theirs)
        drifted = any(
            self._digests.get(reach, digest) != digest for reach, digest in claimed.items()
        )
        if relation is Relation.CONFLICTING or drifted:
            self._troubled(Trouble.MISMATCH)
            return
        if relation is not Relation.NEWER:
            return
        vouched, sound = None, True
        try:
            for played in unfolding(theirs, None, self._latest):
                if played is not None and played.mover is not None:
                    if digest_of(played.game.position) != claimed[played.leg.reach]:
                        raise IllegalMove("the boards have drifted apart")
                    by_computer = isinstance(theirs.setup.sitter(played.mover), Computer)
                    sound = played.mover is self._seat_of(member) or (sound and by_computer)
                    vouched = played if sound else vouched
                yield
        except IllegalMove:
            self._troubled(Trouble.MISMATCH)
            return
        if vouched is not None and vouched.leg.reach > self.series.reach:
            self._digests |= claimed
            self._advance_to(theirs, vouched)
            self.changed()

    def _advance_to(self, series: Series, played: Played) -> None:
        self.series, self._latest = series.up_to(played.leg, played.game), played
        self._digests = {reach: self._digests[reach] for reach in _reaches(self.series)}
        self.glimpse = self.trouble = None


def _reaches(series: Series) -> list[Reach]:
    return [(*leg.reach[:2], n + 1) for leg in series.legs for n in range(len(leg.moves))]
