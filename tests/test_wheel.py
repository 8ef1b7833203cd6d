import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

REPOSITORY = Path(__file__).parents[1]
BUILD_WHEEL = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory"]
WITHOUT_NODE = {**os.environ, "PATH": ""}


@pytest.fixture(scope="module")
def unpacked_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([*BUILD_WHEEL, folder], cwd=REPOSITORY, check=True)
    ZipFile(next(folder.glob("*.whl"))).extractall(folder)
    return folder


def test_the_wheel_alone_builds_a_site_with_no_node(unpacked_wheel, tmp_path):
    (unpacked_wheel / "rulewright/assets/site/from-the-wheel.txt").touch()
    subprocess.run(
        [sys.executable, "-m", "rulewright", "build", "--site-dir", tmp_path / "site"],
        cwd=REPOSITORY / "tests/fixtures/lantern",
        env={**WITHOUT_NODE, "PYTHONPATH": str(unpacked_wheel)},
        check=True,
    )
    shared = tmp_path / "site/assets/rulewright"
    for file in ("from-the-wheel.txt", "main.js", "pyodide/pyodide.asm.wasm", "licenses.txt"):
        assert (shared / file).exists()
    assert list((shared / "fonts").glob("*.woff2"))
    assert list((tmp_path / "site/lantern/handouts").glob("*.pdf"))
    assert "icepool/__init__.pyc" in ZipFile(shared / "engine.zip").namelist()


def test_building_from_source_without_node_says_what_is_missing(tmp_path):
    done = subprocess.run(
        [*BUILD_WHEEL, tmp_path], cwd=REPOSITORY, env=WITHOUT_NODE, capture_output=True, text=True
    )
    assert done.returncode != 0
    assert "needs Node.js" in done.stderr
    assert "Traceback" not in done.stderr
