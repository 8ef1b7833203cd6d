"""Prints a batch of handouts: all of them, or none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import typst

from rulewright.book.library import Library
from rulewright.handouts.fonts import Fonts
from rulewright.handouts.jobs import PAPERS, Job, Paper, jobs_for
from rulewright.handouts.press import Printed, fingerprint, typeset
from rulewright.handouts.proofing import explained, proofread
from rulewright.reading.mistakes import Mistake, Mistakes, Place, in_order
from rulewright.reading.project import Project


@dataclass
class Printer:
    """Keeps its last batch, so that under `serve` only what changed is typeset again."""

    report: Callable[[str], object] = lambda _: None
    _last: dict[str, Printed] = field(default_factory=dict, init=False)

    def print(
        self, project: Project, jobs: Sequence[Job], papers: Sequence[Paper], save: Place | None = None
    ) -> list[dict[Paper, Printed]]:
        """Each job on each paper. Raises Mistakes."""
        fonts = Fonts(project.root)
        if mistakes := [mistake for job in jobs for mistake in proofread(project, job, fonts, save)]:
            raise Mistakes(mistakes)
        keys = [{paper: fingerprint(job, paper, fonts) for paper in papers} for job in jobs]
        wanted = {
            key: (job, paper) for job, each in zip(jobs, keys, strict=True) for paper, key in each.items()
        }
        self._last = {key: printed for key, printed in self._last.items() if key in wanted}
        due = [key for key in wanted if key not in self._last]
        for number, key in enumerate(due, start=1):
            job, paper = wanted[key]
            self.report(
                f"Typesetting {job.game}/{job.handout.id} on {PAPERS[paper]} ({number} of {len(due)})"
            )
            try:
                self._last[key] = typeset(job, paper, fonts)
            except typst.TypstError as error:
                mistakes.append(explained(project, job, error))
        if mistakes:
            raise Mistakes(mistakes)
        return [{paper: self._last[key] for paper, key in each.items()} for each in keys]


def unprintable(library: Library) -> list[Mistake]:
    """The mistakes that can be found without typesetting, in the games whose text is sound."""
    project = library.project
    jobs = jobs_for(book for book in library.books.values() if not book.mistakes)
    fonts = Fonts(project.root)
    return in_order(mistake for job in jobs for mistake in proofread(project, job, fonts))
