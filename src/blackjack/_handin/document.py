"""The look of the report, as a Word document."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timezone

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt
from docx.table import Table, _Row as TableRow
from docx.text.paragraph import Paragraph

SIDE_MARGIN = Inches(0.72)
TEXT_WIDTH = Inches(8.5 - 2 * SIDE_MARGIN.inches)  # On a letter page.
LISTING_SIZE = 9.0  # Points.
LETTER_WIDTH = 0.6  # Courier's, as a share of its size.
# Calibri has no suit symbols, and the emoji font that stands in for it may print them blank.
SUIT_FONT = "Arial"


class WordReport:
    """python-docx has no API for page numbers, shading or whole rows, so those are XML."""

    def __init__(self, author: str, title: str) -> None:
        self._document = docx.Document()
        self._set_properties(author, title)
        self._set_styles()
        self._set_page(f"{author} \N{MIDDLE DOT} {title} \N{MIDDLE DOT} Page ")

    def section(self, heading: str, level: int, *paragraphs: str) -> None:
        self._document.add_heading(heading, level)
        for text in paragraphs:
            _write(self._document.add_paragraph(), text)

    def listing(self, caption: str, text: str) -> None:
        """Printed text, which stays on one page with the paragraph that brings it in."""
        self._document.paragraphs[-1].paragraph_format.keep_with_next = True
        self._caption(caption)
        self._document.add_paragraph(text, "Listing").paragraph_format.keep_together = True

    def commands(self, caption: str, entries: Sequence[tuple[str, str]]) -> None:
        """Each entry's label, and under it its command, in a size that keeps it on one line."""
        self._caption(caption)
        longest = max(len(command) for _, command in entries)
        fitting = TEXT_WIDTH.pt / (LETTER_WIDTH * (longest + 1))
        fitting = int(2 * fitting) / 2  # Word has sizes in half points.
        self._document.styles["Command"].font.size = Pt(min(LISTING_SIZE, fitting))
        for label, command in entries:
            self._document.add_paragraph(label, "Cell").paragraph_format.keep_with_next = True
            self._document.add_paragraph(command, "Command")

    def table(
        self, caption: str, columns: Mapping[str, float], rows: Iterable[Sequence[str]]
    ) -> None:
        """`columns` gives each heading's width in inches."""
        self._caption(caption)
        table = self._document.add_table(0, len(columns), "Table Grid")
        table.autofit = False
        for column, width in zip(table.columns, columns.values(), strict=True):
            column.width = Inches(width)
        _add_headings(table, list(columns))
        for texts in rows:
            _add_row(table, texts)

    def to_bytes(self) -> bytes:
        saved = io.BytesIO()
        self._document.save(saved)
        return saved.getvalue()

    def _set_properties(self, author: str, title: str) -> None:
        properties = self._document.core_properties
        properties.author = properties.last_modified_by = author
        properties.title = title
        properties.comments = ""
        properties.created = properties.modified = datetime.now(timezone.utc)

    def _set_styles(self) -> None:
        normal = self._document.styles["Normal"]
        normal.font.name = "Calibri"
        normal.paragraph_format.line_spacing = 1.05
        self._add_style("Cell", "Calibri", size=9.5, gap=2)
        self._add_style("Listing", "Courier New", size=LISTING_SIZE, gap=0)
        self._add_style("Command", "Courier New", size=LISTING_SIZE, gap=0)

    def _add_style(self, name: str, font: str, size: float, gap: float) -> None:
        style = self._document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.font.name = font
        style.font.size = Pt(size)
        style.paragraph_format.line_spacing = 1
        style.paragraph_format.space_before = style.paragraph_format.space_after = Pt(gap)

    def _set_page(self, before_number: str) -> None:
        page = self._document.sections[0]
        page.left_margin = page.right_margin = SIDE_MARGIN
        page.top_margin = page.bottom_margin = Inches(0.8)
        footer = page.footer.paragraphs[0]
        footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
        footer.add_run(before_number)
        page_number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
        page_number.append(footer.add_run("1")._r)
        footer._p.append(page_number)

    def _caption(self, text: str) -> None:
        self._document.add_paragraph(text, "Caption").paragraph_format.keep_with_next = True


def _write(paragraph: Paragraph, text: str) -> None:
    for piece in re.split("([♦♥♣♠])", text):
        run = paragraph.add_run(piece)
        if piece in ("♦", "♥", "♣", "♠"):
            run.font.name = SUIT_FONT


def _add_row(table: Table, texts: Sequence[str]) -> TableRow:
    """A row that no page break splits."""
    row: TableRow = table.add_row()  # type: ignore[no-untyped-call]
    row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    for cell, text in zip(row.cells, texts, strict=True):
        cell.paragraphs[0].style = "Cell"
        _write(cell.paragraphs[0], text)
    return row


def _add_headings(table: Table, headings: Sequence[str]) -> None:
    """A bold, shaded row, which is repeated on every page."""
    row = _add_row(table, headings)
    row._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    for cell in row.cells:
        cell.paragraphs[0].runs[0].bold = True
        cell.paragraphs[0].paragraph_format.keep_with_next = True
        shade = {qn("w:val"): "clear", qn("w:fill"): "DBE5F1"}
        cell._tc.get_or_add_tcPr().append(OxmlElement("w:shd", shade))
