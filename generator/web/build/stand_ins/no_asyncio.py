"""Pyodide imports asyncio as it starts, which is slow, and the engine never awaits."""

from typing import NoReturn


def get_event_loop() -> NoReturn:
    raise RuntimeError("this build of Pyodide has no event loop")
