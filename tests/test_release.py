"""What release 1.0.0 gave to scripts and programs, which every later release must give too.

Wording may change, and keys, names and optional parameters may be added.
"""

import inspect
import json
import shutil
from enum import Enum
from importlib import import_module

import pytest

from tests.support import DATA, records, run

MODULES = ["blackjack", "blackjack.lab", "blackjack.casino", "blackjack.analysis"]
RELEASE = json.loads((DATA / "release-1.0.0.json").read_text("utf-8"))


def assert_holds(now, then):
    if isinstance(then, dict):
        assert then.keys() <= now.keys()
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == (pytest.approx(then, abs=1e-9) if isinstance(then, float) else then)


def describe(thing):
    """An enumeration's members, or else the parameters and attributes that a caller can use."""
    if isinstance(thing, type) and issubclass(thing, Enum):
        return {member.name: member.value for member in thing}
    if isinstance(thing, type) and issubclass(thing, Exception):
        return {base.__name__: True for base in thing.__mro__}
    described = {
        name: [place * (each.kind != each.KEYWORD_ONLY), each.kind.name, repr(each.default)]
        for place, (name, each) in enumerate(inspect.signature(thing).parameters.items())
    }
    if isinstance(thing, type):
        described |= {f".{name}": True for name in dir(thing) if name[0] != "_"}
    return described


def output_of(command, answers, home):
    """What a script reads: the status, and the records, JSON or CSV."""
    home.mkdir()
    shutil.copy(DATA / "history-format-1.sqlite3", home / "history.sqlite3")
    result = run(f"{command} --log {home}/log" if answers else command, answers)
    if answers:
        return [result.status, records(home / "log")]
    lines = result.out.splitlines()
    return [result.status, list(map(json.loads, lines)) if "--json" in command else lines]


@pytest.mark.parametrize("module", MODULES)
def test_the_public_api(module):
    found = import_module(module)
    api = {name: describe(getattr(found, name)) for name in found.__all__}
    assert_holds(api, RELEASE["api"][module])
    for name, then in RELEASE["api"][module].items():
        added = [each for key, each in api[name].items() if key not in then]
        assert "_empty" not in str(added), f"{name} has a new parameter with no default"


@pytest.mark.slow
@pytest.mark.parametrize("case", RELEASE["runs"], ids=lambda case: case["command"])
def test_a_command(case, home):
    assert_holds(output_of(case["command"], case["answers"], home), case["output"])
