"""Finds every small breakage of the lab program's game, and runs one in this process."""

import ast
import io
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from tests.support import LAB1

SOURCE = LAB1.read_text("utf-8")
TREE = ast.parse(SOURCE)
GAME_ENDS = SOURCE[: SOURCE.index("- Testing aids")].count("\n")  # A line number.
LIMITS = {"ACE", "ACE_BONUS", "DEALER", "MAX_CARDS", "MAX_DEALER_DRAWS", "MAX_TOTAL"}
SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
OPPOSITES = {ast.In: "not in", ast.NotIn: "in", ast.Is: "is not", ast.IsNot: "is"}


class Mutant(NamedTuple):
    place: str  # The name of a function or a constant.
    new: str  # The line, as changed.
    line: int
    statement: str  # The whole function or assignment, as changed.

    @property
    def name(self):
        return f"{self.place}: {self.new}"


def _is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _changes(node) -> Iterator[str]:
    """What a slip could put in place of this piece of code."""
    code = ast.unparse(node)
    match node:
        case ast.Constant(value=bool()):
            yield str(not node.value)
        case ast.Constant(value=int()):
            yield from (str(node.value - 1), str(node.value + 1))
        case ast.Name(ctx=ast.Load()) if node.id in LIMITS:
            yield from (f"{code} - 1", f"{code} + 1")
        case ast.Call(func=ast.Name(id="len")):
            yield from (f"{code} - 1", f"{code} + 1")
        case ast.Compare(left=left, ops=[sign], comparators=[right]):
            if type(sign) in OPPOSITES:
                others = [OPPOSITES[type(sign)]]
            elif _is_text(right):  # Nobody asks which of two words is the greater.
                others = ["!=" if isinstance(sign, ast.Eq) else "=="]
            else:
                others = [other for kind, other in SIGNS.items() if not isinstance(sign, kind)]
            yield from (f"{ast.unparse(left)} {other} {ast.unparse(right)}" for other in others)
        case ast.BoolOp(op=joint, values=values):
            parts = [ast.unparse(value) for value in values]
            yield (" or " if isinstance(joint, ast.And) else " and ").join(parts)
            yield from parts
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            other = ast.Sub() if isinstance(sign, ast.Add) else ast.Add()
            yield ast.unparse(ast.BinOp(left, other, right))
        case ast.UnaryOp(op=ast.Not()):
            yield ast.unparse(node.operand)
        case ast.Call(func=ast.Name(id="is_bust"), args=[hand]):
            yield from (f"hand_total({ast.unparse(hand)}) > {limit}" for limit in (20, 22))
        case ast.List(elts=[first, *_]) if _is_text(first) and first.value in ("1", "hold"):
            # The numbers of players, and the states that end a hand, are limits too.
            words = [word.value for word in node.elts]
            for gone in sorted({*words} - {"e exit"}):
                yield str([word for word in words if word != gone])
            if first.value == "1":
                yield from (str([*words, extra]) for extra in ("0", "5"))


def _swap(parent, old, new):
    for field, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, field, new)
        elif isinstance(value, list) and old in value:
            value[value.index(old)] = new


def _expressions(statement):
    """Each expression in the statement, with the node that holds it."""
    return [
        (parent, node)
        for parent in ast.walk(statement)
        for node in ast.iter_child_nodes(parent)
        if isinstance(node, ast.expr)
    ]


def _with_change(statement, parent, node, change):
    changed = ast.parse(change, mode="eval").body
    _swap(parent, node, changed)
    code = ast.unparse(statement)
    _swap(parent, changed, node)
    return code


def _changed_line(before, after):
    pairs = zip(before.splitlines(), after.splitlines(), strict=True)
    (line,) = [new for old, new in pairs if old != new]
    return line.strip()


def find_mutants():
    """One for each change to the file, from its constants down to its testing aids."""
    for statement in TREE.body:
        if statement.lineno > GAME_ENDS or not isinstance(statement, ast.FunctionDef | ast.Assign):
            continue
        place = getattr(statement, "name", None) or statement.targets[0].id
        for parent, node in _expressions(statement):
            for change in _changes(node):
                code = _with_change(statement, parent, node, change)
                yield Mutant(place, _changed_line(ast.unparse(statement), code), node.lineno, code)


class Endless(Exception):
    """The program has run many times longer than any case needs."""


class Program:
    """The lab program, as it is or with one change."""

    _PIECES = tuple(
        (statement, compile(ast.Module([statement], []), "lab1", "exec")) for statement in TREE.body
    )

    def __init__(self, mutant=None):
        self.names = {"__name__": "lab1", "print": self._print}
        for statement, code in self._PIECES:
            if mutant and statement.lineno <= mutant.line <= statement.end_lineno:
                code = mutant.statement
            exec(code, self.names)
        self.names["random"] = self  # So that a search for a free card cannot go on for ever.
        self.seed(0)
        self._steps_left = float("inf")

    def seed(self, _seed):
        self._generator = Random(1)

    def random(self):
        self._step()
        return self._generator.random()

    def _print(self, *words, **options):
        self._step()
        print(*words, **options)

    def _step(self):
        self._steps_left -= 1
        if self._steps_left < 0:
            raise Endless

    def run(self, setup):
        """What it prints, or None if it does not come to a proper end."""
        self._steps_left = 100 * len(setup.typed)
        out = io.TextIOWrapper(io.BytesIO(), "utf-8")
        with (
            patch.object(sys, "argv", ["lab1", *setup.options]),
            patch.object(sys, "stdin", io.StringIO(setup.typed)),
            redirect_stdout(out),
        ):
            try:
                self.names["main"]()
            except SystemExit as stop:
                if stop.code:
                    return None
            except Exception:
                return None
        out.flush()
        return out.buffer.getvalue().decode()
