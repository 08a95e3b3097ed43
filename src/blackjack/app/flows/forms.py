"""Questions that are answered all at once: who plays, and how."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from blackjack import casino
from blackjack.core.errors import quote
from blackjack.core.numbers import whole
from blackjack.core.rounds import MAX_PLAYERS
from blackjack.play.names import LONGEST_NAME, read_name as read_name, read_names
from blackjack.play.options import PACE, Options, read_limits
from blackjack.strategy.counting import SYSTEMS, read_count, read_system
from blackjack.strategy.repertoire import Repertoire
from blackjack.strategy.spreads import read_spread

Answers = Mapping[str, str]  # By each field's label.
Changes = dict[str, Any]  # For `TableFlow.change_options`.

_AT_A_CASINO = "At a casino table:"
_SIDE_BET_HINT = f"{_AT_A_CASINO} a side bet, whose stake is asked for after your bet."
_PEOPLE = [f"Person {number + 1}" for number in range(MAX_PLAYERS)]
_COMPUTERS = {"none": 0} | {str(count): count for count in range(1, casino.MAX_SEATS)}
_SPOTS = {str(count): count for count in range(1, casino.MAX_SPOTS + 1)}
_PACES = {"at once": 0, "fast": PACE / 2, "normal": PACE, "slow": 2 * PACE}
_TOTALS = {"shown": False, "hidden": True}
_COUNTS = {"off": None} | {system.name: name for name, system in SYSTEMS.items()}
# Whether the odds come before a move, and whether a correction comes after it.
_COACHES = {
    "off": (False, False),
    "correct me afterwards": (False, True),
    "show the odds first": (True, False),
}


class Field(NamedTuple):
    label: str
    hint: str
    text: str  # As it stands.
    choices: Sequence[str] = ()  # Without any, the text is typed.


class Form(NamedTuple):
    title: str
    fields: Sequence[Field]
    read: Callable[[Answers], Changes]  # A ValueError says what is wrong.


class _Pick:
    """A field with choices. A value that came from the command line is one of them too."""

    def __init__(self, label: str, hint: str, values: Mapping[str, Any], value: object) -> None:
        self._values = dict(values)
        if value not in values.values():
            self._values[str(value)] = value
        text = next(words for words, each in self._values.items() if each == value)
        self.field = Field(label, hint, text, list(self._values))

    def read(self, answers: Answers) -> Any:
        text = answers[self.field.label]
        if text not in self._values:
            raise ValueError(f"{quote(text)} is not a choice for {self.field.label}")
        return self._values[text]


def people_form(options: Options) -> Form:
    name_hint = f"A name has its own chips and statistics. {LONGEST_NAME} characters at most."
    names = dict(zip(_PEOPLE, options.names, strict=False))
    fields = [Field(label, name_hint, names.get(label, "")) for label in _PEOPLE]
    computers_hint = f"{_AT_A_CASINO} they sit first, and play the chart."
    computers = _Pick("Computers", computers_hint, _COMPUTERS, options.computers)
    limits = "{}-{}".format(*options.limits) if options.limits else ""
    limits_hint = f"{_AT_A_CASINO} the least and the most bet, like 10-500."
    spots = _Pick(
        "Spots", f"{_AT_A_CASINO} the hands that each person plays.", _SPOTS, options.spots
    )
    fields += [spots.field, computers.field, Field("Limits", limits_hint, limits)]

    def read(answers: Answers) -> Changes:
        people = _read_people([answers[label] for label in _PEOPLE])
        return {
            "names": people,
            "players": None if people else options.players,
            "spots": spots.read(answers),
            "computers": computers.read(answers),
            "limits": read_limits(answers["Limits"].strip() or "none"),
        }

    return Form("Who plays", fields, read)


def _read_people(typed: Sequence[str]) -> tuple[str, ...]:
    names = [read_name(name) for name in typed if name.strip()]
    if not names:
        return ()
    people = read_names(",".join(names))
    if len(people) != len(names):
        raise ValueError("a name cannot hold a comma")
    return people


def side_bets_form(options: Options) -> Form:
    # A bet that is on the table already keeps its pays and its stake.
    terms = {each.bet.name: each for each in options.side_bet_terms}
    picks = []
    for name, bet in casino.SIDE_BETS.items():
        on_offer = str(terms[name]) if name in terms else name
        chosen = on_offer if name in terms else None
        picks.append(
            _Pick(bet.title, _SIDE_BET_HINT, {"off": None, "on the table": on_offer}, chosen)
        )

    def read(answers: Answers) -> Changes:
        chosen = [pick.read(answers) for pick in picks]
        return {"side_bets": ",".join(filter(None, chosen)) or None}

    return Form("Side bets", [pick.field for pick in picks], read)


def table_form(options: Options) -> Form:
    """Who plays and the side bets, for a screen that has one page for both."""
    people, side_bets = people_form(options), side_bets_form(options)
    fields = [*people.fields, *side_bets.fields]
    return Form(people.title, fields, lambda given: people.read(given) | side_bets.read(given))


def read_plan(answers: Answers) -> Changes:
    """The options with which a counter's plan is practised, and graded."""
    chips = whole(1, casino.MAX_BANKROLL)
    spread = read_spread(answers["spread"])
    read_system(answers["count"])
    top = whole(1)(answers["top"]) if answers["top"] else None
    return {
        "rules": casino.Rules.parse(answers["rules"]),
        "limits": read_limits(answers["limits"]),
        "bankroll": chips(answers["money"]),
        "computers": whole(0, casino.MAX_SEATS - 1)(answers["computers"]),
        "counting": answers["count"],
        "repertoire": Repertoire(top=top) if top else None,
        "spread": str(spread),
        "unit": chips(answers["unit"]),
        "leave": read_count(answers["leave"]) if answers["leave"] else None,
        "players": 1,
        "bet": None,
        "spots": 1,
        "side_bets": None,
        "coach": False,
        "train": True,
    }


def options_form(options: Options) -> Form:
    pace = _Pick("The deal", "How fast the cards come.", _PACES, options.pace)
    coaching = options.coach, options.train
    coach = _Pick("Coach", "Moves are graded by the chart.", _COACHES, coaching)
    totals = _Pick("Totals", "Hide them, to practise adding up.", _TOTALS, options.hide_totals)
    count_hint = f"{_AT_A_CASINO} the count is asked now and then, and your bets are graded."
    counting = _Pick("Counting", count_hint, _COUNTS, options.counting)
    ramp_hint = "Counts with their bets, like 1:1,2:2,4:8. Leave it empty for a ramp of 1 to 8."
    ramp = Field("Bet ramp", ramp_hint, options.spread or "")
    unit_hint = "Your usual bet, for the ramp and to price errors. If empty, the least bet, or 10."
    unit = Field("Bet unit", unit_hint, _as_text(options.unit))
    leave_hint = "The count at which to change to a fresh shoe, like -1. If empty, you stay."
    leave = Field("Leave at", leave_hint, _as_text(options.leave))

    def read(answers: Answers) -> Changes:
        shows_odds, corrects = coach.read(answers)
        spread = answers[ramp.label].strip()
        chips = answers[unit.label].strip()
        count = answers[leave.label].strip()
        return {
            "pace": pace.read(answers),
            "coach": shows_odds,
            "train": corrects,
            "hide_totals": totals.read(answers),
            "counting": counting.read(answers),
            "spread": str(read_spread(spread)) if spread else None,
            "unit": whole(1, casino.MAX_BANKROLL)(chips) if chips else None,
            "leave": read_count(count) if count else None,
        }

    fields = [pace.field, coach.field, totals.field, counting.field, ramp, unit, leave]
    return Form("Options", fields, read)


def _as_text(number: int | None) -> str:
    return "" if number is None else str(number)


SETTINGS = people_form, options_form, side_bets_form
