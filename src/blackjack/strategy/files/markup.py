"""Text as its reader sees it: without Markdown, footnote marks and a spreadsheet's quoting."""

import re
import unicodedata

from markdown_it import MarkdownIt

_LONGEST_MARKDOWN = 1000  # Characters. The parser is slow, and no play is so long.
# Raised, lowered and circled digits, which would otherwise become part of a number, and daggers.
_FOOTNOTE_MARK = re.compile(
    r"[¹²³⁰⁴-⁹₀-₉①-⑳†‡]|<sup>\w{1,3}</sup>|\[\^\w{1,20}\]|(?<=[0-9+])\[[0-9]\]"
)
FOOTNOTE = re.compile(r"[\s\"]*([†¹²³]|\\?\*(?!\*))")  # How one starts. So may an item of a list.
_LIST_ITEM = re.compile(r"\s*[•◦▪‣·●] *(?=\w|\*)| *([-*+]|[0-9]+[.)]) +(?=\S)")
# "> -2" is a count, but "> 16 vs 10" is a quotation.
_QUOTATION = re.compile(
    r" *> +(?![+\u2212-]?[0-9])| *> +(?=[0-9][0-9,/-]{0,5} ?(?i:vs?\b|vs?[0-9]|against))"
)
_INLINE_MARKUP = re.compile(r"[*`\[\\]|\b_|<[a-zA-Z/!]|&#?\w+;")
_STRUCK_OUT = ("<s>", "<del>", "<strike>")
_MARKDOWN = MarkdownIt("commonmark")


def has_words(text: str) -> bool:
    """Whether it is more than an empty or a ruled line."""
    return bool(re.search(r"[^\W_]", text))


def normalized(text: str) -> str:
    """The text with plain letters, digits, spaces and bars, and a dagger for each footnote mark."""
    text = re.sub("[│┃║]", "|", _FOOTNOTE_MARK.sub("†", text))
    return unicodedata.normalize("NFKC", text)


def has_footnote_mark(text: str) -> bool:
    """Whether a word has a mark after it. A star is none if it may end an emphasis."""
    has_star = re.search(r"\w[+-]?\\?\*", text) and not re.search(r"(?<!\w)\*[^\s*]", text)
    return bool(has_star or re.search(r"\S†", normalized(text)))


def without_bullet(line: str) -> str:
    """A line without the marks that make it an item of a list, or a quotation."""
    start = 0
    while mark := _LIST_ITEM.match(line, start) or _QUOTATION.match(line, start):
        start = mark.end()
    return line[start:]


def plain(text: str) -> str:
    """A field or a sentence on one line, without emphasis, links and footnote marks."""
    text = normalized(text).replace("†", "").replace("\n", " ").strip()
    if len(text) <= _LONGEST_MARKDOWN and _INLINE_MARKUP.search(text):
        text = _rendered(text)
    text = text.strip("\ufeff\u200b'*`_ ")
    # A spreadsheet keeps 8-8 as text if it is written ="8-8".
    return re.sub(r'^="(.*)"$', r"\1", text)


def _rendered(markdown: str) -> str:
    (inline,) = _MARKDOWN.parseInline(markdown)
    pieces = []
    for token in inline.children or []:
        if token.type != "html_inline" or token.content in _STRUCK_OUT:
            pieces.append(token.content)
        elif token.content.startswith("<br"):
            pieces.append(" ")
    return "".join(pieces)
