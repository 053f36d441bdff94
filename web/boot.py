"""The first Python that PyScript runs: it waits for what the game needs, then starts it."""

import gc
import traceback

import js

from web import late_packages


async def run() -> None:
    """Start the game, or tell the player why it did not start."""
    try:
        await late_packages.link(js.carromBoot.libraries)
        from web import main

        await js.carromBoot.ready
        main.start()
        gc.freeze()  # So that no collection in mid-stroke has the whole start to look through.
        gc.enable()
    except Exception:
        details = traceback.format_exc()
        js.console.error(details)
        js.carromBoot.fail(details)
