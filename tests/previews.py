"""A tool's live preview, run on loopback and read as a browser would."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from tempfile import TemporaryFile
from urllib.parse import quote

PATIENCE = 180


@dataclass
class Preview:
    process: subprocess.Popen
    port: int

    def get(self, path):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET", f"/{quote(path)}")
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def wait_for(self, path, text):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(OSError, HTTPException):
                if text in (page := self.get(path)[1].decode()):
                    return page
            time.sleep(0.03)
        raise AssertionError(f"/{path} never showed {text!r}")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def previewing(project, command, port, environment=()):
    with TemporaryFile() as said:
        environment = os.environ | dict(environment)
        process = subprocess.Popen(command, cwd=project, env=environment, stdout=said, stderr=said)
        try:
            yield Preview(process, port)
        except AssertionError as error:
            said.seek(0)
            error.add_note(said.read().decode())
            raise
        finally:
            process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(3)
            process.kill()
