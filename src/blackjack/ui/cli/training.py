"""`blackjack learn`, `practice`, `drill` and `progress`."""

import argparse
import json
import shlex
import sys
import textwrap
from itertools import groupby

from blackjack import casino
from blackjack.analysis.strategies import read_repertoire
from blackjack.app.flows.training import Activity, DrillOptions, training_flow
from blackjack.app.queries.course import Course, course
from blackjack.app.queries.progress import PersonsProgress, mastery_map, progress_of_person
from blackjack.app.queries.records import JUDGING
from blackjack.core.numbers import number_of, whole
from blackjack.core.options import Option
from blackjack.core.rounds import FIRST_PERSON
from blackjack.games import casino_only, nearest_casino
from blackjack.learn import DRILLS, MINUTES, SPEED, needs_shoe
from blackjack.learn.options import AT_A_TIME, CARD_PACE
from blackjack.play.options import OPTIONS, UNIT
from blackjack.reports.chart import coloured
from blackjack.reports.figures import is_terminal, needs_ascii
from blackjack.reports.game import rules_heading, short_rules
from blackjack.reports.trend import trend_lines
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.options import CASINO_RULES, COUNT, INDICES, RULES, SEED, TOP
from blackjack.ui.cli.options import ASCII, JSON, PLAIN, PLAYER, Parser
from blackjack.ui.cli.output import progress_bar, wants_full_screen, warn
from blackjack.ui.plain import run_flow

_COMMANDS = {"lesson": "learn", "drill": "drill", "practice": "practice"}

# fmt: off
_PLAYER = PLAYER._replace(default=FIRST_PERSON)
_OF_LEARNER = (_PLAYER, SEED._replace(help="Ask the same questions each time, and save nothing."),
    PLAIN, ASCII, OPTIONS["no_save"])
_OF_COUNTER = (COUNT, OPTIONS["spread"], INDICES, TOP, CARD_PACE,
    OPTIONS["unit"]._replace(help="To price errors: your usual bet.", default=UNIT),
    Option("Speed", "To price errors: hands an hour.", whole(1, 1000), name="speed", default=SPEED))
_QUESTIONS = Option("Questions", "Stop after N questions.", whole(1), name="questions")
_MINUTES = Option("Minutes", "The longest that it takes.", number_of("minutes", 0.001, 120),
    name="minutes", default=MINUTES)
_LIST = Option("List", "List the lessons, and how far you are.", name="list")
# fmt: on


def learn(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument("lesson", nargs="?", help="Its name or number. (default: your next lesson)")
    parser.add(_LIST, JSON._replace(help="With --list: print JSON."), CASINO_RULES)
    parser.add(*_OF_LEARNER, *_OF_COUNTER)
    given = parser.parse_args(arguments)
    if given.json and not given.list:
        raise ValueError("--json needs --list")
    if given.list and given.lesson is not None:
        raise ValueError("--list shows every lesson, so it takes no lesson's name")
    if given.lesson == "":
        raise ValueError("the lesson's name is empty; --list shows the lessons")
    if given.list:
        _list_lessons(_counter(given), given.json)
    else:
        _train(given, Activity("lesson", given.lesson or ""), _counter(given))


def practice(parser: Parser, arguments: list[str]) -> None:
    parser.add(_MINUTES, RULES, *_OF_LEARNER)
    given = parser.parse_args(arguments)
    _train(given, Activity("practice", minutes=given.minutes), _learner(given))


def drill(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument("kind", nargs="?", choices=DRILLS, help="(default: choose from a list)")
    parser.add(RULES, _QUESTIONS, *_OF_LEARNER, *_OF_COUNTER, AT_A_TIME)
    given = parser.parse_args(arguments)
    if _names_plays(given) and given.kind and not DRILLS[given.kind].has_index_plays:
        kinds = ", ".join(name for name, kind in DRILLS.items() if kind.has_index_plays)
        raise ValueError(f"--indices and --top are for the drills that have index plays: {kinds}")
    options = _counter(given)._replace(questions=given.questions, at_a_time=given.at_a_time)
    if given.kind and needs_shoe(given.kind, options):
        with RULES.at_fault():
            casino_only(given.rules)
    _train(given, Activity("drill", given.kind or ""), options)


def _names_plays(given: argparse.Namespace) -> bool:
    return given.indices is not None or given.top is not None


def _learner(given: argparse.Namespace) -> DrillOptions:
    saves = given.seed is None and not given.no_save
    return DrillOptions(given.rules, given.player, seed=given.seed, saves=saves)


def _counter(given: argparse.Namespace) -> DrillOptions:
    system, table = given.count, nearest_casino(given.rules)
    if given.spread or _names_plays(given):  # Or an exam would pass a counter without asking them.
        system = system or HI_LO
    return _learner(given)._replace(
        counts_by=system,
        spread=given.spread,
        repertoire=read_repertoire(given.indices, given.top, table, given.count, warn),
        pace=given.pace,
        unit=given.unit,
        speed=given.speed,
    )


def _train(given: argparse.Namespace, activity: Activity, options: DrillOptions) -> None:
    flow = training_flow(activity, options, warn, is_attended=is_terminal(sys.stdin))
    if wants_full_screen(given.plain):
        from blackjack.ui.tui import launch

        # The full screen makes a flow of its own, whose warnings it can show.
        launch.run(launch.training_app(activity, options, given.ascii))
    else:
        run_flow(flow, given.ascii, progress_bar)


def _list_lessons(options: DrillOptions, as_json: bool) -> None:
    with progress_bar(JUDGING) as bar:
        found = course(options, bar, warn)
    if as_json:
        lessons = [lesson._asdict() for lesson in found.lessons]
        about = {"rules": str(found.rules), "player": options.name}
        print(json.dumps(about | {"next": found.next_lesson, "lessons": lessons}))
        return
    print(f"{rules_heading(found.rules)}\nPlayer: {options.name}")
    _print_lessons(found)
    print()
    for suggestion in found.suggestions:
        command = f"{_COMMANDS[suggestion.activity.kind]} {suggestion.activity.name}".strip()
        print(textwrap.fill(suggestion.reason, 79))
        print(f"    blackjack {command}{_options_typed(options)}")


def _print_lessons(found: Course) -> None:
    width = max(len(lesson.title) for lesson in found.lessons)
    numbered = enumerate(found.lessons, 1)
    for part, lessons in groupby(numbered, lambda each: each[1].part):
        print(f"\n{part}")
        for number, (name, title, state, _) in lessons:
            pointer = ">" if name == found.next_lesson else " "
            print(f"{pointer}{number:3}  {name:<15}{title:<{width}}  {state}")


def _options_typed(options: DrillOptions) -> str:
    """Those that say whose course it is, and for what table."""
    typed = ""
    if options.rules != casino.Rules():
        typed += f" --rules {shlex.quote(short_rules(options.rules))}"
    if options.name != FIRST_PERSON:
        typed += f" --player {shlex.quote(options.name)}"
    return typed


def progress(parser: Parser, arguments: list[str]) -> None:
    parser.add(RULES, _PLAYER, JSON, ASCII)
    given = parser.parse_args(arguments)
    with progress_bar(JUDGING) as bar:
        found = progress_of_person(given.rules, given.player, bar, warn)
    if given.json:
        print(json.dumps({"rules": str(given.rules), "player": given.player} | _as_json(found)))
        return
    print(f"{rules_heading(given.rules)}\nPlayer: {given.player}\n")
    print(coloured(mastery_map(found.progress)))
    print(*(textwrap.fill(line, 79) for line in found.summary), sep="\n")
    if trend := found.trend:
        lines = trend_lines(trend.days, trend.accuracy, trend.seconds, needs_ascii(given.ascii))
        print("", *lines, sep="\n")


def _as_json(found: PersonsProgress) -> dict[str, object]:
    weak = sorted((cell for cell in found.cells if cell.cost), key=lambda cell: -cell.cost)
    weaknesses = [{"hand": cell.hand, "up": cell.up, "cost": cell.cost} for cell in weak]
    cells = [
        {"hand": cell.hand, "up": cell.up, "level": cell.level, "due": cell.due}
        for cell in found.cells
    ]
    return {"weaknesses": weaknesses, "cells": cells}
