"""How the user asked to play: the table of options, and what they must satisfy together."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, NamedTuple

from blackjack import casino, lab
from blackjack.core.numbers import number_of, whole
from blackjack.core.options import ON, Option, OptionError, OptionTable
from blackjack.core.rounds import MAX_PLAYERS
from blackjack.games import LAB, Rules
from blackjack.play.names import read_names
from blackjack.strategy import options as shared
from blackjack.strategy.counting import System
from blackjack.strategy.options import Limits, read_limits
from blackjack.strategy.repertoire import Repertoire

if TYPE_CHECKING:
    from blackjack.strategy.spreads import Spread

PACE = 0.12  # Seconds for each card of the deal.
UNIT = 10  # The first bet on offer, and a counter's bet of 1 where no limit says otherwise.

_PACES = {"0": "at once", f"{PACE / 2}": "fast", f"{PACE}": "normal", f"{2 * PACE}": "slow"}
_COUNTING = "count", "spread", "unit", "leave"
_read_chips = whole(1, casino.MAX_BANKROLL)


def _read_limits_or_none(text: str) -> Limits | None:
    return None if text.strip().lower() == "none" else read_limits(text)


def _read_spread(text: str) -> "Spread":
    from blackjack.strategy.spreads import read_spread  # Most games need not wait for this.

    return read_spread(text)


class Options(NamedTuple):
    """Each `Option` is on the command line. It says whether it is remembered, and on a form."""

    # fmt: off
    rules: Annotated[Rules, shared.RULES._replace(remembered=True)] = LAB
    players: Annotated[int | None, Option("Players", "Skip the question: N people play.",
        whole(1, MAX_PLAYERS), settles=("names", "last_players"))] = None
    names: Annotated[tuple[str, ...], Option("Names", 'The people who play, like "Ada,Ben".',
        read_names, "NAMES", write=",".join, remembered=True)] = ()
    spots: Annotated[int, Option("Spots", "The hands that each person plays.",
        whole(1, casino.MAX_SPOTS), game="casino", remembered=True, form="people",
        choices={str(spots): str(spots) for spots in range(1, casino.MAX_SPOTS + 1)})] = 1
    computers: Annotated[int, shared.COMPUTERS._replace(remembered=True, form="people")] = 0
    limits: Annotated[Limits | None, shared.LIMITS._replace(
        read=_read_limits_or_none, remembered=True, form="people")] = None
    side_bets: Annotated[tuple[casino.SideBetTerms, ...], Option("Side bets",
        'NAME[=PAYS][:STAKE], like "perfect-pairs:5,21+3".'
        f" The names are {', '.join(casino.SIDE_BETS)}.",
        casino.read_side_bets, "BETS", write=lambda bets: ",".join(map(str, bets)), game="casino",
        remembered=True, hint="A side bet, whose stake is asked for after your bet.")] = ()
    bet: Annotated[int | None, Option("Bet", "Skip the question, and bet N.",
        _read_chips, game="casino")] = None
    bankroll: Annotated[int | None, Option("Bankroll",
        f"Start with N chips, not with the saved ones ({casino.FIRST_BANKROLL:,} at first).",
        _read_chips, game="casino")] = None
    games: Annotated[int | None, Option("Games", "Play N games without asking, then exit.",
        whole(1))] = None
    seed: Annotated[int | None, shared.SEED] = None
    # The session reads these, since the rules say how many copies of a card there are.
    cards: Annotated[str | None, Option("Cards", 'Deal these first, like "AS 10h K".',
        str, "CARDS")] = None
    dealer_draws: Annotated[int | None, Option("Dealer's draws", "The dealer draws N cards.",
        whole(0, lab.MAX_DEALER_DRAWS), game="lab")] = None
    show_deck: Annotated[bool, Option("Show the deck", "Show the array after each game.",
        game="lab", settles=("rules",))] = False
    pace: Annotated[float, Option("The deal", "Seconds for each card dealt, or 0 for no pauses.",
        number_of("seconds", 0, 1), "S", write="{:g}".format, remembered=True, form="options",
        choices=_PACES, hint="How fast the cards come.")] = PACE
    coach: Annotated[bool, Option("Show the odds first", "Show the odds, and what mistakes cost.",
        remembered=True, settles=("train",))] = False
    train: Annotated[bool, Option("Correct me afterwards", "Move first, and then be corrected.",
        remembered=True, settles=("coach",))] = False
    hide_totals: Annotated[bool, Option("Totals", "Hide the totals, to practise adding up.",
        remembered=True, form="options", choices={"": "shown", ON: "hidden"})] = False
    count: Annotated[System | None, shared.COUNT._replace(
        remembered=True, settles=_COUNTING, form="options",
        hint="The count is asked now and then, and your bets are graded.",
    )] = None  # type: ignore[assignment]  # It hides the method `count` of a tuple.
    spread: Annotated["Spread | None", Option("Bet spread",
        "Counts with their bets, like 1:1,2:2,4:8. The usual spread is from 1 to 8.",
        _read_spread, "BETS", game="casino", goes_by_count=True, remembered=True,
        settles=("unit", "leave"), form="options")] = None
    unit: Annotated[int | None, Option("Bet unit",
        f"The chips in a bet of 1. Without it, the table's least bet, or {UNIT}.",
        _read_chips, game="casino", goes_by_count=True, remembered=True, form="options")] = None
    leave: Annotated[int | None, shared.LEAVE._replace(remembered=True, form="options")] = None
    indices: Annotated[str | None, shared.INDICES._replace(settles=_COUNTING)] = None
    top: Annotated[int | None, shared.TOP._replace(settles=_COUNTING)] = None
    log: Annotated[str | None, Option("Log", "Append each finished game as JSON.",
        str, "FILE")] = None
    no_save: Annotated[bool, Option("Do not save", "Keep nothing in the history.")] = False
    ascii: Annotated[bool, Option("ASCII", "Draw with ASCII characters only.")] = False
    # fmt: on

    repertoire: Repertoire | None = None  # The plays that `indices` and `top` name, once read.
    given: frozenset[str] = frozenset()  # The options that were on the command line.
    # Only remembered: how many sat at the last casino table, their last bets, and their plan.
    last_players: int | None = None
    last_bets: Mapping[str, int] = {}
    last_plan: Mapping[str, str] = {}

    @property
    def saves(self) -> bool:
        """Practice games neither read nor change what is stored."""
        practice = (self.seed, self.cards, self.dealer_draws) != (None, None, None)
        return not (practice or self.no_save)

    @property
    def people(self) -> int | None:
        """How many play, if that need not be asked."""
        return len(self.names) or self.players

    @property
    def least_bet(self) -> int:
        return self.limits[0] if self.limits else 1

    @property
    def side_stakes_are_set(self) -> bool:
        """Whether no side bet's stake need be asked for."""
        return all(terms.stake for terms in self.side_bets)

    def at_table(self, rules: Rules) -> "Options":
        """As they apply under these rules: those of the other game have their defaults."""
        unused = [option for option in OPTIONS.values() if not option.is_for(rules)]
        return self._replace(rules=rules, **{option.name: option.default for option in unused})

    def check_table(self) -> None:
        """OptionError if the seats or the bets cannot be."""
        self._check_seats()
        self._check_bets()
        self._check_leaving()

    def _check_seats(self) -> None:
        people = self.people or 1
        if self.names and self.players not in (None, people):
            reason = f"there are {people} names, but {self.players} players"
            raise OptionError(OPTIONS["names"], reason)
        seats = people * self.spots + self.computers
        if seats <= casino.MAX_SEATS:
            return
        if self.spots > 1:
            company = ", counting the computers'" if self.computers else ""
            raise OptionError(
                OPTIONS["spots"],
                f"{self.spots} spots for each person make {seats}{company},"
                f" and a table has {casino.MAX_SEATS}",
            )
        room = casino.MAX_SEATS - people
        reason = f"a table has {casino.MAX_SEATS} seats, so {room} computers at most here"
        raise OptionError(OPTIONS["computers"], reason)

    def _check_bets(self) -> None:
        least, most = self.limits or (1, casino.MAX_BANKROLL)
        if self.bet and not least <= self.bet <= most:
            reason = f"the bet of {self.bet:,} is outside the limits, {least:,} to {most:,}"
            raise OptionError(OPTIONS["limits"], reason)
        if self.bankroll and self.bankroll < least:
            reason = f"{self.bankroll:,} chips cannot pay the least bet, {least:,}"
            raise OptionError(OPTIONS["limits"], reason)

    def _check_leaving(self) -> None:
        if self.leave is None or not self.count:
            return
        first_count = self.count.count((), self.rules.decks)
        if self.leave >= first_count:
            raise OptionError(
                OPTIONS["leave"],
                f"to leave at a count of {self.leave} is to leave every shoe before its first"
                f" round, since a fresh one counts {first_count}",
            )


OPTIONS = OptionTable(Options)
