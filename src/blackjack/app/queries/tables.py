"""The tables on offer, each rule's choices, and what they are worth."""

from functools import lru_cache
from typing import NamedTuple

from blackjack import casino
from blackjack.games import LAB, Rules
from blackjack.play.options import Options
from blackjack.reports.figures import counted, signed
from blackjack.reports.game import describe

USUAL_TABLES: tuple[Rules, ...] = (LAB, *map(casino.Rules.parse, casino.PRESETS))
_DEPTHS = (0, *range(50, 91, 5))  # The penetrations on offer.


class TableSign(NamedTuple):
    rules: Rules
    name: str
    summary: str  # A few words.
    sentences: str
    warning: str = ""
    is_casino: bool = False  # Only those have a house edge, and rules that can be changed.


class RuleMenuItem(NamedTuple):
    rules: casino.Rules  # The table with this choice.
    phrase: str
    is_chosen: bool


class RuleMenu(NamedTuple):
    """One rule of a table, with all that it could be."""

    topic: str
    label: str  # As it stands, in a few words.
    sentence: str
    choices: list[RuleMenuItem]
    is_priced: bool  # Whether its choices change what a full shoe is worth.


def sign_of(rules: Rules) -> TableSign:
    words = describe(rules)
    name = words.name or "Your rules"
    return TableSign(rules, name, words.summary, words.sentences, words.warning, rules.has_bets)


def other_game(rules: Rules) -> Rules:
    return LAB if rules.has_bets else casino.Rules()


def signs_with(rules: Rules) -> list[TableSign]:
    """The usual tables, and these rules if they are none of them."""
    return [sign_of(each) for each in dict.fromkeys([*USUAL_TABLES, rules])]


def rule_menus(rules: casino.Rules) -> list[RuleMenu]:
    return [_rule_menu(rules, name) for name in casino.RULES]


def _rule_menu(rules: casino.Rules, name: str) -> RuleMenu:
    rule, chosen = casino.RULES[name], casino.choices_of(rules)[name]
    values = [choice.value for choice in rule.choices.values()]
    if name == "penetration":
        values = sorted({*_DEPTHS, rules.penetration})
    if name in casino.fixed_rules(rules):
        values = [chosen.value]
    choices = []
    for value in values:
        is_chosen = value == chosen.value
        table = rules if is_chosen else casino.with_choice(rules, name, value)
        choices.append(RuleMenuItem(table, casino.choices_of(table)[name].phrase, is_chosen))

    label = chosen.phrase.capitalize() if chosen.word else f"{rule.topic}: no"
    if name in casino.fixed_rules(rules):
        label = f"{rule.topic}: fixed"
    sentence = chosen.sentence
    if name == "natural_pays":
        sentence = describe(rules).warning or sentence
    return RuleMenu(rule.topic, label, sentence, choices, is_priced=name != "penetration")


def table_value(rules: Rules) -> float:
    """What the house edge is made from. It takes a moment, the first time."""
    from blackjack import analysis

    return analysis.table_value(rules)


@lru_cache(maxsize=512)
def full_shoe_value(rules: Rules) -> float:
    """Exact and quicker, so it prices the dozens of changes of rule that a page offers."""
    from blackjack.analysis import edge

    return edge(rules=rules).ev


def edge_words(value: float) -> str:
    whose = "your" if value > 0 else "house"
    return f"{whose} edge {abs(value):.2%}"


def gain_words(gain: float) -> str:
    return f"{signed(100 * gain, 2)}%"


def seating_words(options: Options, rules: Rules) -> str:
    """Who will sit at this table, and for what bets. Empty where there is nothing to say."""
    options = options.at_table(rules)
    seated = ", ".join(options.names)
    if options.computers:
        seated = f"{seated or 'you'} and {counted(options.computers, 'computer')}"
    sentences = []
    if seated:
        sentences.append(f"At the table: {seated}.")
    if options.limits:
        least, most = options.limits
        sentences.append(f"Bets {least:,} to {most:,}.")
    if options.spots > 1:
        sentences.append(f"{options.spots} spots each.")
    if options.side_bets:
        sentences.append(f"Side bets: {', '.join(each.bet.title for each in options.side_bets)}.")
    return " ".join(sentences)
