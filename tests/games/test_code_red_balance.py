"""Code Red's advice on fair fights, held to its prepared fights."""

from math import sqrt

import pytest

from rulewright.engine.api.saves.play import SaveInPlay
from rulewright.engine.api.tracker import Tracker
from rulewright.engine.fight.seats import read_progress
from tests.sampling import share_of

RUNS = share_of(20)
FAIR = (55, 95)
# The troop's wins out of 100 that bear out what the chapter says.
ADVICE = {
    "wolves-at-the-water-tower": FAIR,
    "ants-in-the-granary": FAIR,
    "the-ogres-toll": FAIR,
    "the-heart-of-the-cyst": FAIR,
    "two-strays": (95, 100),
    "the-whole-pack": (0, 49),
    "deeper-into-the-nest": (0, 15),
}


@pytest.mark.parametrize("encounter", ADVICE)
def test_a_prepared_fight_goes_as_the_book_says(code_red, encounter):
    printed = code_red.game.kinds["encounters"].entries[encounter].fields
    least, most = ADVICE[encounter]
    assert least <= printed["wins"] <= most

    tracker = Tracker(SaveInPlay(code_red, "fight", printed["fight"]), read_progress(None))
    estimate = tracker.simulation().run(RUNS, seed=1)
    share = printed["wins"] / 100
    spread = 3 * sqrt(RUNS * share * (1 - share)) + 1
    assert estimate["tally"]["wins"]["troop"] == pytest.approx(RUNS * share, abs=spread)
    assert estimate["rounds"] == pytest.approx(float(printed["rounds"]), rel=0.3 * sqrt(20 / RUNS))
