"""An evening: equal chips, a number of rounds, and standings. It is kept among the settings."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, field
from decimal import Decimal
from math import isfinite
from typing import Any

from blackjack import casino
from blackjack.core.numbers import whole
from blackjack.core.options import Option
from blackjack.core.rounds import Result, person_key, seat_names
from blackjack.games import SeatedGame
from blackjack.history import Chips
from blackjack.history.saved import DamagedRow, reading_row, restore, to_json
from blackjack.play.options import OPTIONS, Options
from blackjack.play.plans import Plan

ROUNDS = Option(
    "Rounds",
    "Play an evening of N rounds, with equal chips and a winner.",
    whole(1, 1_000_000),
    name="evening",
)
STORED_AS = "evening"
# These stay as they were at the evening's start, even through a restart.
_TERMS = "rules", "bankroll", "bet", "limits", "computers", "spots", "side_bets"


@dataclass
class Standing:
    """One person's evening so far. Where there are no bets, each game is for one point."""

    name: str
    hundredths: int = 0  # Their net.
    wins: int = 0
    rounds: int = 0
    # These come later, when a round has been graded.
    moves: int = 0
    mistakes: int = 0
    cost: float = 0  # Of the mistakes, in bets.
    expected: float = 0  # The net that their bets and moves bring on average.

    @property
    def net(self) -> Decimal:
        return Decimal(self.hundredths) / 100

    @property
    def luck(self) -> float:
        return float(self.net) - self.expected


@dataclass
class Evening:
    rounds: int
    terms: dict[str, str]  # Each option's text.
    names: list[str]  # Of those who have a seat now.
    played: int = 0
    ends_after: int | None = None  # So many rounds, if it is cut short.
    standings: dict[str, Standing] = field(default_factory=dict)  # By `person_key`.
    open_game: str = ""  # The key of the game that was dealt last, until it is over.
    ungraded: dict[str, str] = field(default_factory=dict)  # Finished games as saved, by key.

    def __post_init__(self) -> None:
        choices = {name: OPTIONS[name].value_or_default(self.terms[name]) for name in _TERMS}
        self.plan = Plan("An evening", choices)
        self.first_chips: int | None = choices["bankroll"]  # None where there are no bets.
        self._last_counted = ""

    @property
    def is_over(self) -> bool:
        return self.played >= (self.rounds if self.ends_after is None else self.ends_after)

    def chips_of(self, name: str) -> Decimal:
        standing = self.standings.get(person_key(name), Standing(name))
        return (self.first_chips or 0) + standing.net

    def can_pay(self, name: str, least_bet: int) -> bool:
        """There is no fresh start in an evening."""
        return not self.first_chips or self.chips_of(name) >= least_bet

    def chips_for(self, game: SeatedGame) -> dict[str, Chips]:
        """In place of the people's saved chips."""
        if not self.first_chips:
            return {}
        return {name: Chips(self.chips_of(name), Decimal(0)) for name in game.persons}

    def follow(self, game: SeatedGame) -> bool:
        """Take note of a game's deal or its end. Gives whether there was anything to note."""
        view = game.engine.view
        if not view.dealer or game.is_watched or game.key == self._last_counted:
            return False
        if not view.over:
            is_new, self.open_game = game.key != self.open_game, game.key
            return is_new
        for index, name in game.people.items():
            standing = self.standings.setdefault(person_key(name), Standing(name))
            seat = view.seats[index]
            standing.hundredths += int(100 * seat.net)
            standing.wins += sum(hand.result is Result.WIN for hand in seat.hands)
        for name in game.persons:
            self.standings[person_key(name)].rounds += 1
        self.played += 1
        self.open_game, self._last_counted = "", game.key
        self.ungraded[game.key] = to_json(game)
        return True

    def anew(self, names: Sequence[str]) -> "Evening":
        """Another like it."""
        return Evening(self.rounds, self.terms, list(names))

    def as_saved(self) -> dict[str, Any]:
        return {STORED_AS: asdict(self)}


def new_evening(rounds: int, options: Options, names: Sequence[str] = ()) -> Evening:
    """ValueError if its table cannot be."""
    if options.games:
        raise ValueError("an evening has its own number of rounds, so it does not go with --games")
    seated = tuple(names or options.names or seat_names(options.players or 1))
    options = options._replace(bankroll=options.bankroll or casino.FIRST_BANKROLL)
    options = options._replace(names=seated, players=None).at_table(options.rules)
    options.check_table()
    terms = {name: OPTIONS[name].text_of(getattr(options, name)) for name in _TERMS}
    return Evening(rounds, terms, list(seated))


def evening_for(options: Options, rounds: int | None, memory: Mapping[str, Any]) -> Evening | None:
    """At a start: the evening that was cut off, unless the command asks for something else."""
    cut_off = _recall(memory)
    if cut_off and rounds in (None, cut_off.rounds) and _fits(cut_off, options):
        return cut_off
    return new_evening(rounds, options) if rounds else None


def _recall(memory: Mapping[str, Any]) -> Evening | None:
    """None if there is none to go on with, or if what is stored is damaged."""
    try:
        with reading_row():
            saved = memory[STORED_AS]
            standings = {key: Standing(**each) for key, each in saved["standings"].items()}
            evening = Evening(**saved | {"standings": standings})
            OPTIONS["names"].value_of(",".join(evening.names))
            for standing in standings.values():
                name, *figures = astuple(standing)
                if not (isinstance(name, str) and all(map(isfinite, figures))):
                    raise ValueError("a standing is no name with numbers")
            for game in evening.ungraded.values():
                restore(game)
            has_begun = evening.played or evening.open_game
            return evening if has_begun and not evening.is_over else None
    except DamagedRow:
        return None


def _fits(evening: Evening, options: Options) -> bool:
    if options.games:
        return False
    for name in options.given & set(_TERMS):
        if getattr(options, name) != evening.plan.choices[name]:
            return False
    if not options.given & {"names", "players"}:
        return True
    # Some may have gone home since the command was first given, and others may have come.
    known = {*evening.standings, *map(person_key, evening.names)}
    named = options.names or seat_names(options.players or 1)
    return any(person_key(name) in known for name in named)
