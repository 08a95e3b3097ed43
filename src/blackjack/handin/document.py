"""The look of the report, as a Word document."""

import io
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timezone

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt
from docx.table import Table, _Row as TableRow

SIDE_MARGIN = Inches(0.7)
CELL_MARGIN = Inches(0.05)
# Arial has the suit symbols. Where it is missing, its stand-in has letters of the same widths,
# so the pages break alike.
TEXT_FONT = "Arial"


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
            self.paragraph(text)

    def paragraph(self, text: str, label: str = "") -> None:
        paragraph = self._document.add_paragraph()
        if label:
            paragraph.add_run(f"{label}. ").bold = True
        paragraph.add_run(text)

    def listing(self, caption: str, text: str) -> None:
        """Printed text, which stays on one page with the paragraph that brings it in."""
        self._document.paragraphs[-1].paragraph_format.keep_with_next = True
        self._caption(caption)
        self._document.add_paragraph(text, "Listing").paragraph_format.keep_together = True

    def command(self, text: str) -> None:
        """A command, which stays on one page with the paragraph that brings it in."""
        self._document.paragraphs[-1].paragraph_format.keep_with_next = True
        self._document.add_paragraph(text, "Command")

    def table(
        self, caption: str, columns: Mapping[str, float], rows: Iterable[Sequence[str]]
    ) -> None:
        """`columns` gives each heading's width in inches."""
        self._caption(caption)
        table = self._document.add_table(0, len(columns), "Table Grid")
        table.autofit = False
        _narrow_cell_margins(table)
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
        normal.font.name = TEXT_FONT
        normal.font.size = Pt(11)
        normal.paragraph_format.line_spacing = 1.05
        normal.paragraph_format.space_after = Pt(6)
        self._add_style("Cell", TEXT_FONT, size=8.5, gap=2)
        self._add_style("Listing", "Courier New", size=9, gap=0)
        self._add_style("Command", "Courier New", size=9, gap=6)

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


def _narrow_cell_margins(table: Table) -> None:
    margins = OxmlElement("w:tblCellMar")
    for side in ("w:left", "w:right"):
        margins.append(OxmlElement(side, {qn("w:w"): str(CELL_MARGIN.twips), qn("w:type"): "dxa"}))
    # Word wants a table's properties in a fixed order, in which these come before its look.
    table._tbl.tblPr.insert_element_before(margins, "w:tblLook")


def _add_row(table: Table, texts: Sequence[str]) -> TableRow:
    """A row that no page break splits."""
    row: TableRow = table.add_row()  # type: ignore[no-untyped-call]
    row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    for cell, text in zip(row.cells, texts, strict=True):
        cell.paragraphs[0].style = "Cell"
        cell.paragraphs[0].add_run(text)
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
