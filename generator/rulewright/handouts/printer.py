"""Prints a batch of handouts: all of them, or none."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import typst

from rulewright.book.library import Library
from rulewright.cache import Cache
from rulewright.handouts.fonts import Fonts
from rulewright.handouts.jobs import PAPERS, Job, Paper, jobs_for
from rulewright.handouts.press import Printed, fingerprint, typeset
from rulewright.handouts.proofing import explained, proofread
from rulewright.reading.mistakes import Mistake, Mistakes, Place, in_order
from rulewright.reading.project import Project

_MOST_AT_ONCE = 4  # each holds a whole book in memory


@dataclass
class Printer:
    """Typesets only what the cache does not hold."""

    report: Callable[[str], object] = lambda _: None

    def print(
        self, project: Project, jobs: Sequence[Job], papers: Sequence[Paper], save: Place | None = None
    ) -> list[dict[Paper, Printed]]:
        """Each job on each paper. Raises Mistakes."""
        fonts, cache = Fonts(project.root), Cache()
        if mistakes := [mistake for job in jobs for mistake in proofread(project, job, fonts, save)]:
            raise Mistakes(mistakes)
        keys = [{paper: fingerprint(job, paper, fonts) for paper in papers} for job in jobs]
        wanted = {
            key: (job, paper) for job, each in zip(jobs, keys, strict=True) for paper, key in each.items()
        }
        printed = {key: kept for key in wanted if (kept := _recalled(cache, key))}
        presses = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
        try:
            due = {key: presses.submit(typeset, *wanted[key], fonts) for key in wanted if key not in printed}
            for number, (key, setting) in enumerate(due.items(), start=1):
                job, paper = wanted[key]
                name = f"{job.game}/{job.handout.id} on {PAPERS[paper]}"
                self.report(f"Typesetting {name} ({number} of {len(due)})")
                try:
                    printed[key] = setting.result()
                    _remember(cache, key, printed[key])
                except typst.TypstError as error:
                    mistakes.append(explained(project, job, error))
        finally:
            presses.shutdown(cancel_futures=True)
        cache.trim()
        if mistakes:
            raise Mistakes(mistakes)
        return [{paper: printed[key] for paper, key in each.items()} for each in keys]


def _remember(cache: Cache, key: str, printed: Printed) -> None:
    cache.put(key, b"%d %d " % (printed.pages, len(printed.pdf)) + printed.pdf + printed.preview)


def _recalled(cache: Cache, key: str) -> Printed | None:
    if (kept := cache.get(key)) is None:
        return None
    pages, length, files = kept.split(b" ", 2)
    return Printed(files[: int(length)], int(pages), files[int(length) :])


def unprintable(library: Library) -> list[Mistake]:
    """The mistakes that can be found without typesetting, in the games whose text is sound."""
    project = library.project
    jobs = jobs_for(book for book in library.books.values() if not book.mistakes)
    fonts = Fonts(project.root)
    return in_order(mistake for job in jobs for mistake in proofread(project, job, fonts))
