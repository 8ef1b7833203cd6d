"""What `rulewright print` leaves in a folder that holds somebody's work."""

import errno
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Text

from rulewright.cli import main
from tests.commands import contents
from tests.reading.projects import lantern_with

SHEET = Path("handouts/lantern/hero-sheet.pdf")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(lantern_with(tmp_path))


def filled_in(pdf):
    name = next(name for name, field in pdf.get_fields().items() if field["/FT"] == "/Tx")
    pdf.update_page_form_field_values(None, {name: "Ada"})


@pytest.mark.parametrize(
    "change",
    [
        filled_in,
        lambda pdf: pdf.add_annotation(0, Text(rect=(0, 0, 9, 9), text="Owes 3 pennies")),
        lambda pdf: pdf.add_metadata({"/Creator": "Scribus"}),
        lambda _: SHEET.write_bytes(b"no PDF"),
    ],
    ids=["filled in", "marked", "another program's", "no PDF"],
)
def test_print_replaces_no_pdf_that_holds_work(capsys, change):
    assert main(["print", "lantern/hero-sheet"]) == 0
    printed, pdf = SHEET.read_bytes(), PdfWriter(clone_from=SHEET)
    change(pdf)
    if SHEET.read_bytes() == printed:
        pdf.write(SHEET)
    before = contents(Path("handouts"))
    assert main(["print", "lantern/hero-sheet"]) == 1
    assert f"{SHEET} has been filled in" in capsys.readouterr().err
    assert contents(Path("handouts")) == before


def test_print_replaces_all_of_its_own_or_none(capsys, monkeypatch):
    assert main(["print"]) == 0
    before, rename = contents(Path("handouts")), Path.rename

    def refusing(source, target):
        if source == SHEET:
            raise PermissionError(errno.EACCES, "Access is denied")
        return rename(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refusing)
        assert main(["print", "--paper", "letter"]) == 1
    assert f"{SHEET} cannot be replaced: Access is denied" in capsys.readouterr().err
    assert contents(Path("handouts")) == before
    assert main(["print", "--paper", "letter"]) == 0
    assert PdfReader(SHEET).pages[0].mediabox.width == 612
