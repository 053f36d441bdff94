"""What each of the eight boards is made of."""

from enum import Enum, auto
from typing import Final, NamedTuple


class Motif(Enum):
    """The design of a board's rosette and of the inlay in its frame."""

    LOTUS = auto()
    COMPASS = auto()
    DAISY = auto()
    PINWHEEL = auto()
    HELM = auto()
    MANDALA = auto()
    SUNBURST = auto()
    CROWN = auto()


class Finish(NamedTuple):
    """One board's woods and paints, as `#rrggbb`. Woods run from light to dark."""

    ply: tuple[str, str, str]
    grain: str
    heart: float
    """Millimetres from the centre line to where the veneer's arches run."""
    frame: tuple[str, str, str]
    inlay: str
    accent: str
    """The rosette's second colour, after the red that every board has."""
    motif: Motif
    brass_corners: bool = False


INK: Final = "#24150c"
RED: Final = "#bd2a22"

_FINISHES: Final = (
    # Birch in sheesham.
    Finish(
        ("#f8e0b2", "#edcb92", "#d6a868"), "#96591d", -128,
        ("#84432a", "#4f2212", "#220c05"), "#e6bd72", "#1f6457", Motif.LOTUS,
    ),
    # Poplar in a frame painted blackboard green.
    Finish(
        ("#f2dcb0", "#e6c994", "#cda870"), "#8c6330", 150,
        ("#4a8069", "#24503f", "#0d241b"), "#efe8d0", "#27568f", Motif.COMPASS,
    ),
    # Tea-stained mango in teak.
    Finish(
        ("#f0c98c", "#e0ae68", "#c08743"), "#874512", 60,
        ("#a86c35", "#6e3e19", "#331908"), "#f3dba6", "#b0690c", Motif.DAISY,
    ),
    # Alder in indigo lacquer.
    Finish(
        ("#f6d7ac", "#eac08e", "#d19e6c"), "#9c5530", -170,
        ("#55569e", "#2b2a62", "#11102e"), "#ffc46b", "#5b3f9e", Motif.PINWHEEL,
    ),
    # Ash in varnished mahogany.
    Finish(
        ("#f0d5a6", "#e2be88", "#c69c66"), "#7c5024", 120,
        ("#a84a2a", "#6c2412", "#300d05"), "#f0d9a0", "#155e78", Motif.HELM, brass_corners=True,
    ),
    # Deodar in smoked walnut.
    Finish(
        ("#f4cf93", "#e7b673", "#cc9150"), "#a04e17", -40,
        ("#6b5240", "#3d2b1f", "#190f09"), "#5fc4b4", "#1d5f8a", Motif.MANDALA,
    ),
    # Maple in ebony.
    Finish(
        ("#f1dcb0", "#e5c893", "#cfaa72"), "#966e38", 190,
        ("#55565c", "#242428", "#09090b"), "#d9dee2", "#17604a", Motif.SUNBURST,
    ),
    # Satinwood in rosewood and gold.
    Finish(
        ("#f8db9c", "#eec477", "#d7a052"), "#a3620f", 0,
        ("#7e2433", "#470f1b", "#1c040a"), "#f4cd6a", "#1e3178", Motif.CROWN, brass_corners=True,
    ),
)  # fmt: skip


def finish_of(table: int) -> Finish:
    """The finish of table 1 to 8."""
    if not 1 <= table <= len(_FINISHES):
        raise ValueError(f"There is no table {table}: tables run from 1 to {len(_FINISHES)}.")
    return _FINISHES[table - 1]
