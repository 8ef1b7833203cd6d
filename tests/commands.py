"""The commands, run as a user runs them."""

import os
import subprocess
import sys


def run(project, *command, succeeds=True, **environment):
    """All that it printed. `command` is a module and its arguments."""
    done = subprocess.run(
        [sys.executable, "-m", *map(str, command)],
        cwd=project,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stdout, done.stdout
    assert done.returncode == (0 if succeeds else 1), done.stdout
    return done.stdout


def contents(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def differing(one, other):
    return sorted(path for path in one.keys() | other.keys() if one.get(path) != other.get(path))


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")
