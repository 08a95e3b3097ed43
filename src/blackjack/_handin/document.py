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


class Report:
    """python-docx has no API for page numbers, shading or whole rows, so those are XML."""

    def __init__(self, author: str, title: str) -> None:
        self._document = document = docx.Document()
        properties = document.core_properties
        properties.author = properties.last_modified_by = author
        properties.title, properties.comments = title, ""
        properties.created = properties.modified = datetime.now(timezone.utc)
        page = document.sections[0]
        page.left_margin = page.right_margin = Inches(0.72)
        page.top_margin = page.bottom_margin = Inches(0.85)
        document.styles["Normal"].font.name = "Calibri"
        for name, font, gap in (("Cell", "Calibri", 2), ("Listing", "Courier New", 0)):
            style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            style.font.name, style.font.size = font, Pt(9.5)
            style.paragraph_format.line_spacing = 1
            style.paragraph_format.space_before = style.paragraph_format.space_after = Pt(gap)

        footer = page.footer.paragraphs[0]
        footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
        footer.add_run(f"{author} \N{MIDDLE DOT} {title} \N{MIDDLE DOT} Page ")
        footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
        footer._p[-1].append(footer.add_run("1")._r)

    def section(self, heading: str, level: int, *paragraphs: str, new_page: bool = False) -> None:
        self._document.add_heading(heading, level).paragraph_format.page_break_before = new_page
        for text in paragraphs:
            self._document.add_paragraph(text)

    def listing(self, caption: str, text: str) -> None:
        self._caption(caption)
        self._document.add_paragraph(text, "Listing")

    def table(
        self, caption: str, inches: Mapping[str, float], rows: Iterable[Sequence[str]]
    ) -> None:
        """A table whose first column numbers the rows, and whose heading is on every page."""
        self._caption(caption)
        table = self._document.add_table(0, len(inches), "Table Grid")
        table.autofit = False
        for column, width in zip(table.columns, inches.values(), strict=True):
            column.width = Inches(width)
        for texts in [inches, *((str(number), *row) for number, row in enumerate(rows, 1))]:
            row = table.add_row()
            row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
            for cell, text in zip(row.cells, texts, strict=True):
                cell.paragraphs[0].style = "Cell"
                cell.paragraphs[0].add_run(text)
        table.rows[0]._tr.trPr.append(OxmlElement("w:tblHeader"))
        for cell in table.rows[0].cells:
            cell.paragraphs[0].runs[0].bold = True
            cell.paragraphs[0].paragraph_format.keep_with_next = True
            shade = {qn("w:val"): "clear", qn("w:fill"): "DBE5F1"}
            cell._tc.get_or_add_tcPr().append(OxmlElement("w:shd", shade))

    def to_bytes(self) -> bytes:
        saved = io.BytesIO()
        self._document.save(saved)
        return saved.getvalue()

    def _caption(self, text: str) -> None:
        self._document.add_paragraph(text, "Caption").paragraph_format.keep_with_next = True
