"""All the books of a project, and every mistake in it."""

from functools import cached_property

from rulewright.book.book import Book
from rulewright.book.outside import OutsidePages
from rulewright.reading.mistakes import Mistake, in_order
from rulewright.reading.project import Project


class Library:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.books = {game_id: Book(project, game_id) for game_id in project.games}

    @cached_property
    def outside(self) -> OutsidePages:
        return OutsidePages(self.project, self.books)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """Those of the data, and those of the text."""
        found = [
            *self.project.mistakes,
            *(mistake for book in self.books.values() for mistake in book.mistakes),
            *self.project.mistakes_in_drafts(lambda project, game_id: Book(project, game_id).mistakes),
        ]
        is_whole = len(self.books) == len(self.project.findings)
        return in_order([*found, *(self.outside.mistakes if is_whole and self.books else ())])
