"""An author's own stat blocks: templates/<game>/<kind>.md."""

from rulewright.reading.chapters import Chapter
from rulewright.reading.files import Files, name_of, read_text
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.mistakes import Mistake
from rulewright.reading.project import Project


def read_templates(project: Project, game_id: str) -> tuple[dict[str, Chapter], list[Mistake]]:
    """Each template by its kind's id, and the mistakes of those that cannot be read."""
    files, findings = Files(project.root, project.content_dir), Findings()
    folder = project.root / "templates" / game_id
    is_usable = all(files.is_usable(path, findings) for path in (folder.parent, folder)) and folder.is_dir()
    templates = {}
    for file in files.children(folder, findings) if is_usable else ():
        if file.suffix == ".md":
            place = files.place(file)
            try:
                templates[name_of(file.stem)] = Chapter(file.name, place.file, read_text(file, place))
            except Unreadable as error:
                findings.add(error.place, error.message)
    return templates, list(findings.mistakes)
