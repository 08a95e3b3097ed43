"""Splices the lab game's own modules, as text, into one source file."""

import ast
from collections import defaultdict
from importlib.resources import files

# In reading order: the game, then its display, then the plumbing.
MODULES = (
    "_cards",
    "lab/_deck",
    "_outcome",
    "lab/_view",
    "lab/_game",
    "_quoting",
    "_terminal",
    "_dialogue",
    "lab/_display",
    "lab/_console",
    "_notation",
    "_arguments",
    "lab/_options",
    "lab/_main",
)
RULE = "# " + "=" * 77

# Python reads an encoding from the first two lines, so the name must come later.
HEADER = """\
{rule}
# Lab 1, Exercise 1: Blackjack
# Name: {name}
#
# This program plays Blackjack between a computer dealer and one to four
# players. The deck is a 4 x 13 array of characters that records who holds
# each card, and a random-number generator picks every card. In each round a
# player draws or holds. The dealer then draws a random 0 to 3 cards, and each
# player wins, loses or pushes against the dealer.
#
# To run it, with Python 3.10 or later:  python "{file_name}"
#
# A "point" in a comment is a numbered point of the program specifications.
#
{contents}
{rule}
"""


class _Imports:
    """The standard imports of all the modules, each named once."""

    def __init__(self) -> None:
        self.modules: set[str] = set()
        self.names: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, node: ast.Import | ast.ImportFrom) -> None:
        names = {alias.name for alias in node.names}
        if isinstance(node, ast.Import):
            self.modules |= names
        elif node.module and not node.module.startswith("blackjack"):
            self.names[node.module] |= names

    def __str__(self) -> str:
        lines = [f"import {module}" for module in sorted(self.modules)]
        for module, names in sorted(self.names.items()):
            lines.append(f"from {module} import {', '.join(sorted(names))}")
        return "\n".join(lines)


def build_source(name: str, file_name: str) -> str:
    """The whole lab game as one program. Each module's docstring becomes a heading."""
    imports = _Imports()
    contents, sections = [], []
    for number, module in enumerate(MODULES, 1):
        text = files("blackjack").joinpath(f"{module}.py").read_text("ascii")
        tree = ast.parse(text)
        last_line_of_head = tree.body[0].end_lineno
        for node in tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                imports.add(node)
                last_line_of_head = node.end_lineno
        title = f"{number}. {ast.get_docstring(tree)}"
        body = "\n".join(text.splitlines()[last_line_of_head:])
        contents.append(f"# {title:>{len(title) + (number < 10)}}")
        sections.append(f"{RULE}\n# {title}\n{RULE}\n{body}\n")
    header = HEADER.format(rule=RULE, name=name, file_name=file_name, contents="\n".join(contents))
    return f"{header}\n{imports}\n\n" + "\n\n".join(sections)
