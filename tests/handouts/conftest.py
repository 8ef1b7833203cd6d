"""Handouts that several tests read, each printed once."""

from functools import cache

import pytest

from tests.handouts.pdfs import LANTERN, REPOSITORY, printed, project_in


@pytest.fixture(scope="session")
def lantern_pdfs(tmp_path_factory):
    """`lantern_pdfs(paper)` gives the sample game's four handouts."""

    @cache
    def on(paper="a4"):
        folder = project_in(tmp_path_factory.mktemp("lantern"), {}, LANTERN)
        return printed(folder, folder / "out", "--paper", paper)

    return on


@pytest.fixture(scope="session")
def game_pdfs(tmp_path_factory):
    """`game_pdfs(game)` gives a published game's handouts, on A4."""
    return cache(lambda game: printed(REPOSITORY, tmp_path_factory.mktemp("handouts"), game))
