"""What Chromium prints of a page."""

from io import BytesIO

from pypdf import PdfReader


def printed_pages(page, paper="A4"):
    return [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]
