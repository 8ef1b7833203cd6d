"""A view as it differs from one that the page holds, so that an edit sends only what it has changed."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import compress
from operator import is_not
from typing import TypedDict


class ViewPatch(TypedDict):
    replaced: dict[str, object]  # members of the view, whole
    merged: dict[str, dict[str, object]]  # members that keep their keys, with the values of those that differ


def patch_between(before: Mapping[str, object], after: Mapping[str, object]) -> ViewPatch:
    """It goes by identity, since views share what is unchanged, and to `==` 1 is true."""
    patch: ViewPatch = {"replaced": {}, "merged": {}}
    for name, new in after.items():
        old = before.get(name, patch)
        if old is new:
            continue
        if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
            if changed := dict(compress(new.items(), map(is_not, new.values(), old.values()))):
                patch["merged"][name] = changed
        else:
            patch["replaced"][name] = new
    return patch
