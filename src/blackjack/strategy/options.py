"""The options that play, training and the simulator share: the table, and how to count at it."""

from blackjack import casino
from blackjack.core.errors import quote
from blackjack.core.numbers import range_in, whole
from blackjack.core.options import Option
from blackjack.games import casino_only, read_rules
from blackjack.strategy.counting import SYSTEMS, System, read_count, read_typed_system, tags_by_rank
from blackjack.strategy.repertoire import read_top

Limits = tuple[int, int]


def read_casino_rules(text: str) -> casino.Rules:
    return casino_only(read_rules(text))


def read_limits(text: str) -> Limits:
    ends = range_in(text)
    if not (ends and 1 <= ends[0] <= ends[1] <= casino.MAX_BANKROLL):
        raise ValueError(f"{quote(text)} is not the least and the most bet, like 10-500")
    return ends


def write_system(system: System) -> str:
    """As --count takes it."""
    for name, known in SYSTEMS.items():
        if known == system:
            return name
    return tags_by_rank(system) or "A-T:0"


_RULE_WORDS = 'a preset, or words such as "2D H17 LS". The command `rules` lists them.'

COUNT_CHOICES = {name: system.name for name, system in SYSTEMS.items()}

# fmt: off
RULES = Option("Table", f"casino, lab, {_RULE_WORDS}", read_rules, "RULES",
    write=lambda rules: "casino" if rules == casino.Rules() else str(rules),
    name="rules", default=casino.Rules())
CASINO_RULES = RULES._replace(help=f"casino, {_RULE_WORDS}", read=read_casino_rules)
SEED = Option("Seed", "The same number deals the same cards.", whole(0), name="seed")
COMPUTERS = Option("Computers", "Other players, up to 6. They sit first, and play the chart.",
    whole(0, casino.MAX_SEATS - 1), name="computers", game="casino",
    choices={str(number): str(number or "none") for number in range(casino.MAX_SEATS)})
LIMITS = Option("Limits", "The least and the most bet, like 10-500.", read_limits, "10-500",
    write=lambda ends: "{}-{}".format(*ends), name="limits", game="casino")
COUNT = Option("Count",
    f"The counting system: {', '.join(SYSTEMS)}, tags by rank such as 2-6:1,T:-1,A:-1,"
    " or ten tags for A, 2 to 9 and T.",
    read_typed_system, "SYSTEM", write=write_system, name="count", game="casino",
    choices={"": "No count"} | COUNT_CHOICES,
    hint="The counting system.")
# The file is read later, since its words may depend on the rules.
INDICES = Option("Index list", "A file of your own index plays, or computed.", str, "FILE",
    name="indices", game="casino", goes_by_count=True)
TOP = Option("Deviations", "How many of the best index plays to use, or all.", read_top, "N|all",
    name="top", game="casino", goes_by_count=True)
LEAVE = Option("Leave at", "The count at which, or below, to go to a fresh shoe, like -2.",
    read_count, "COUNT", name="leave", game="casino", goes_by_count=True)
# fmt: on
