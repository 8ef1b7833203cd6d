"""How often a seeded test goes round. `make quick` runs every such test, but on a smaller sample."""

import os
from math import ceil

SHARE = float(os.environ.get("RULEWRIGHT_TEST_SHARE", "1"))


def share_of(in_full):
    return ceil(in_full * SHARE)
