"""Progress beyond stars: whole numbers by name, each of which only ever rises.

So any two sets merge by taking the greater of each, in any order and any number of times. A count
is kept for each device apart, and read as their sum. docs/formats.md lists the names.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Final

Marks = Mapping[str, int]

MOST_WEEKS: Final = 26
MOST_DEVICES: Final = 6
MOST_DAYS: Final = 3660


def merged_marks(one: Marks, other: Marks) -> dict[str, int]:
    """The greater of each, less the oldest weeks and days and the idlest devices."""
    marks = {**one, **{name: max(value, one.get(name, 0)) for name, value in other.items()}}
    if len(marks) == len(one):
        return marks
    devices: Counter[str] = Counter()
    weeks, days = set(), set()
    for name, value in marks.items():
        match name.split("."):
            case ["w", device, week, _]:
                weeks.add(week)
            case ["n", device, *_]:
                devices[device] += value
            case ["d", day]:
                days.add(day)
    kept = {device for device, _ in devices.most_common(MOST_DEVICES)}
    weeks, days = _latest(weeks, MOST_WEEKS), _latest(days, MOST_DAYS)

    def is_kept(name: str) -> bool:
        match name.split("."):
            case ["w", device, week, _]:
                return device in kept and week in weeks
            case ["n", device, *_]:
                return device in kept
            case ["d", day]:
                return day in days
        return True

    return {name: value for name, value in marks.items() if is_kept(name)}


def _latest(numbers: set[str], most: int) -> set[str]:
    return set(sorted(numbers, key=lambda number: (len(number), number))[-most:])


def counted(marks: Marks, device: str, more: Mapping[str, int]) -> dict[str, int]:
    """The marks that add to this device's counts. A name is `n.WHAT` or `w.WEEK.WHAT`."""
    names = {name: f"{name[:2]}{device}.{name[2:]}" for name, count in more.items() if count}
    return {mark: marks.get(mark, 0) + more[name] for name, mark in names.items()}


def totals(marks: Marks) -> Counter[str]:
    """Every count, summed over the devices, by its name as given to `counted`."""
    sums: Counter[str] = Counter()
    for name, value in marks.items():
        match name.split(".", 2):
            case ["n" | "w" as kind, _, rest]:
                sums[f"{kind}.{rest}"] += value
    return sums
