"""What is fetched after the game is playable: the rival's search, and the QR code's maker."""

import asyncio

from carrom.app.services import Brains
from carrom.app.stages.phases import Aiming
from carrom.view.context import Context
from web import late_packages
from web.loop import Loop


class LateFeatures:
    """A failed download is told to the player only when they need what it held."""

    def __init__(self, context: Context, loop: Loop) -> None:
        self._context, self._app, self._loop = context, context.app, loop

    def _at_rest(self) -> bool:
        """Whether a long task would go unnoticed: nothing moves, and no finger is aiming."""
        stage = self._app.live_stage
        aiming = stage is not None and isinstance(stage.phase, Aiming) and stage.phase.hand.gesture
        return self._app.wake() != 0.0 and not aiming

    async def rival(self) -> None:
        """Load numpy and the search, and hand them to the game."""
        services = self._app.services
        services.brains_failed = False
        self._loop.apply()
        try:
            await late_packages.load("numpy", self._at_rest)
        except late_packages.LoadError:
            services.brains_failed = True
            self._loop.apply()
            return
        await asyncio.sleep(0)
        from carrom.ai.search.choice import choosing

        await asyncio.sleep(0)
        from carrom.coach.hinting import hinting, practice_hinting

        if services.brains is None:
            self._loop.apply(
                lambda: self._app.hand_over(Brains(choosing, hinting, practice_hinting))
            )

    async def qr_code(self) -> None:
        """Make the QR code of the game's address, on the device."""
        try:
            await late_packages.load("segno", lambda: True)
        except late_packages.LoadError:
            self._app.navigation.note = "share.qr.failed"
        else:
            import segno

            matrix = segno.make(self._context.address, error="m", micro=False).matrix
            self._context.qr = tuple(bytes(row) for row in matrix)
        self._loop.apply()
