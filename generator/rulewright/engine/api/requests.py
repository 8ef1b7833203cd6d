"""The one door through which the browser's worker reaches the engine: JSON in, JSON out."""

import json
from collections.abc import Callable
from typing import cast

from rulewright.engine.api.engine import Engine
from rulewright.engine.api.protocol import GameRequest, LoadRequest
from rulewright.engine.api.saves.opening import known_rulings, open_save
from rulewright.engine.api.saves.sheets import bare_inputs
from rulewright.engine.api.sweeps import Sweep
from rulewright.engine.errors import CancelledError, UserError
from rulewright.engine.language import speaking, tr
from rulewright.engine.limits import IS_WANTED
from rulewright.engine.model.game import Plain
from rulewright.engine.model.game_json import game_from_json
from rulewright.engine.play.actions.rolls import roll

_engines: dict[str, Engine] = {}
_encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


def answer(request_json: str, is_wanted: Callable[[], bool] | None = None) -> str:
    request: LoadRequest | GameRequest = json.loads(request_json)
    if request["op"] == "load":
        game = game_from_json(request["game"])
        _engines[game.id] = Engine(game)
        return json.dumps({"ok": game.id})
    engine = _engines[request["game"]]
    token = IS_WANTED.set(is_wanted)
    with speaking(engine.game.catalogue):
        try:
            reply = {"ok": _answer(engine, request)}
        except UserError as error:
            reply = {"refused": error.for_players}
        except CancelledError:
            reply = {"refused": tr("A newer question has taken this one's place.")}
        finally:
            IS_WANTED.reset(token)
    return _encode(reply)


def _answer(engine: Engine, request: GameRequest) -> object:
    if request["op"] == "open":
        return open_save(engine, request["save"])
    if (
        request["op"] == "act"
        or request["op"] == "odds"
        or request["op"] == "asks"
        or request["op"] == "fight"
        or request["op"] == "simulate"
    ):
        from rulewright.engine.api.play_requests import play  # a page that only builds never loads it

        return play(engine, request)
    calculator, seed = request["calculator"], request.get("seed")
    declared = engine.calculator(calculator)
    follows = cast(dict[str, Plain], request.get("follows") or {})
    saved = request.get("inputs") or {}
    inputs = bare_inputs(engine, declared.inputs, saved, follows)
    # A save keeps a house rule that the game has dropped; `open` has told the reader so.
    rulings = known_rulings(engine.game, request.get("rulings") or {})
    match request["op"]:
        case "calculate":
            return engine.calculate(calculator, inputs, rulings, seed=seed)
        case "view":
            return engine.view(calculator, inputs, rulings, seed)
        case "patch":
            return engine.patch(request["id"], request["since"], calculator, inputs, rulings, seed)
        case "explain":
            return engine.explain(calculator, request["path"], inputs, rulings, seed)
        case "chart":
            sweep = Sweep(engine, calculator, inputs, rulings)
            return sweep.chart(request["path"], request["across"], request["by"])
        case "roll":
            return roll(engine.fill(calculator, inputs, rulings, seed or 0), request["path"])
        case "preview":
            trials = [
                (trial["entry"], bare_inputs(engine, declared.inputs, trial["inputs"], follows))
                for trial in request["trials"]
            ]
            return engine.preview(calculator, trials, inputs, rulings, compares=request["compares"])
    raise UserError(f"The engine cannot `{request['op']}`.")
