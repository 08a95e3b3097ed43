"""`blackjack learn`."""

import json
import shlex
import textwrap
from itertools import groupby

from blackjack import casino
from blackjack.app.flows.training import Activity, DrillOptions
from blackjack.app.queries.course import Course, course
from blackjack.app.queries.records import JUDGING
from blackjack.core.rounds import FIRST_PERSON
from blackjack.reports.game import rules_heading, short_rules
from blackjack.ui.cli import training
from blackjack.ui.cli.options import Parser, add_rules
from blackjack.ui.cli.output import progress_bar, warn

_COMMANDS = {"lesson": "learn", "drill": "drill", "practice": "practice"}


def run(parser: Parser, arguments: list[str]) -> None:
    add = parser.add_argument
    add("lesson", nargs="?", help="its name or number (default: your next lesson)")
    add("--list", action="store_true", help="list the lessons, and how far you are")
    add("--json", action="store_true", help="with --list: print JSON")
    add_rules(parser, offers_lab=False)
    training.add_learner(parser)
    training.add_counting_and_money(parser, "hi-lo")
    given = parser.parse_args(arguments)
    if given.json and not given.list:
        parser.error("--json needs --list")
    if given.list and given.lesson is not None:
        parser.error("--list shows every lesson, so it takes no lesson's name")
    if given.lesson == "":
        parser.error("the lesson's name is empty; --list shows the lessons")
    if not given.rules.has_bets:
        parser.error("the course is for a casino table; for the lab game, use drill")
    options = training.learner_of(given, given.rules)
    options = training.with_counting_and_money(parser, given, options)
    if given.list:
        _list(options, given.json)
    else:
        training.train(parser, given, Activity("lesson", given.lesson or ""), options)


def _list(options: DrillOptions, as_json: bool) -> None:
    with progress_bar(JUDGING) as progress:
        found = course(options, progress, warn)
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
