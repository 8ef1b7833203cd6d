"""Pyodide's event loop, of which the engine has no need."""


def _initialize_event_loop() -> None:
    """Pyodide calls this as it starts."""
