"""The `rulewright` command. Each module here is one command, with `add_parser` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from rulewright.engine.errors import Refusal
from rulewright.reading.mistakes import Mistakes

# In the order of `--help`. Each imports what is slow (MkDocs, Typst) inside its `run`.
COMMANDS = ("new", "check", "build", "serve", "printing", "calc", "schema")


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None and sys.getfilesystemencoding() != "utf-8":  # a page's file is named for its entry
        os.execv(sys.executable, [sys.executable, "-X", "utf8", "-m", "rulewright", *sys.argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = _parse(argv)
    try:
        status: int = args.run(args)
    except (Mistakes, Refusal) as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:  # as after `| head`; the flush at exit must not fail again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"{error.filename or 'rulewright'}: {error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    else:
        return status
    return 1


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    args, rest = parser.parse_known_args(argv)
    # argparse takes a command's `name=value` words only in one run, and people put options between them.
    if hasattr(args, "assignments") and not any(word.startswith("-") for word in rest):
        args.assignments += rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return args


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rulewright",
        description="Make a rulebook site, calculators and PDF handouts from a game's YAML and Markdown.",
        epilog="Run a command in the folder that holds mkdocs.yml. Each has a --help of its own.",
    )
    parser.add_argument("--version", action="version", version=f"rulewright {version('rulewright')}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        command = import_module(f"{__name__}.{name}")
        command.add_parser(subparsers).set_defaults(run=command.run)
    return parser
