"""A table's rules, and the shorthand that names them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, fields
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from blackjack.core.cards import DECK, Card
from blackjack.core.errors import CardError
from blackjack.core.rules import GameRules
from blackjack.core.variants import ORDINARY, VARIANTS, Variant

PRESETS = {
    "casino": "6D S17 DAS",
    "vegas-strip": "6D H17 DAS 6:5",
    "main-floor": "6D H17 DAS",
    "high-limit": "6D S17 DAS LS RSA",
    "downtown": "2D H17 DAS 65%",
    "atlantic-city": "8D S17 DAS LS",
    "european": "6D S17 D9 SPL1 ENHC",
    "single-deck": "1D H17 NDAS 6:5 60%",
    "free-bet": "6D H17 DAS RSA FREEBET",
    "spanish-21": "6D H17 DAS RSA LS SPANISH",
}
# A variant is dealt and solved only with the defaults of these rules.
_FIXED_IN_A_VARIANT = (
    "double_from",
    "original_bet_only",
    "peek",
    "charlie",
    "early_surrender",
    "hit_split_aces",
    "double_any_cards",
)


class RulesError(ValueError):
    """Rules that cannot be read, or that disagree with each other."""


class RuleChoice(NamedTuple):
    word: str  # Empty for a rule that is off, and so is not written.
    value: Any
    phrase: str  # As a player would say it.
    sentence: str


class Rule(NamedTuple):
    topic: str
    default: str
    choices: dict[str, RuleChoice]  # By word.


def _rule(topic: str, default: str, *rows: tuple[str, Any, str, str]) -> Any:
    choices = {row[0]: RuleChoice(*row) for row in rows}
    return field(default=choices[default].value, metadata={Rule: Rule(topic, default, choices)})


@dataclass(frozen=True, kw_only=True)
class Rules(GameRules):
    """The rules of one table. `Rules.parse` reads the shorthand, and `str` writes it."""

    # Each rule has a topic, a default, and its words with their values, phrases and sentences.
    # Stored games are found by `str`, so a new rule's default must be the empty word.
    # fmt: off
    decks: int = _rule("Decks in the shoe", "6D",
        ("1D", 1, "one deck", "The shoe holds one deck."),
        *((f"{n}D", n, f"{n} decks", f"The shoe holds {n} decks.") for n in range(2, 9)))
    hits_soft_17: bool = _rule("Stand on or hit soft 17", "S17",
        ("S17", False, "stands on soft 17", "The dealer stands on soft 17."),
        ("H17", True, "hits soft 17", "The dealer hits soft 17."))
    natural_pays: Decimal = _rule("What a blackjack pays", "3:2",
        ("3:2", Decimal("1.5"), "pays 3 to 2", "A blackjack pays 3 to 2."),
        ("6:5", Decimal("1.2"), "pays 6 to 5", "A blackjack pays 6 to 5."),
        ("1:1", Decimal(1), "pays 1 to 1", "A blackjack pays 1 to 1."),
        ("7:5", Decimal("1.4"), "pays 7 to 5", "A blackjack pays 7 to 5."),
        ("2:1", Decimal(2), "pays 2 to 1", "A blackjack pays 2 to 1."))
    double_from: int | None = _rule("Which hands may double", "DOA",
        ("DOA", None, "double any two cards", "You may double on any two cards."),
        ("D9", 9, "double 9 to 11", "You may double on hard 9 to 11."),
        ("D10", 10, "double 10 and 11", "You may double on hard 10 and 11."))
    double_after_split: bool = _rule("Doubling after a split", "DAS",
        ("DAS", True, "double after split", "You may double after a split."),
        ("NDAS", False, "no double after split", "You may not double after a split."))
    splits: int = _rule("Splits in one round", "SPL3",
        ("SPL1", 1, "split once", "You may split once, to two hands."),
        ("SPL2", 2, "split to 3 hands", "You may split up to three hands."),
        ("SPL3", 3, "split to 4 hands", "You may split up to four hands."))
    resplit_aces: bool = _rule("Splitting aces again", "NRSA",
        ("NRSA", False, "no resplit aces", "Aces may not be split again."),
        ("RSA", True, "resplit aces", "Aces may be split again."))
    surrender: bool = _rule("Late surrender", "NS",
        ("NS", False, "no late surrender", "You may not surrender."),
        ("LS", True, "late surrender", "You may surrender for half the bet."))
    peek: bool = _rule("Peek, or no hole card", "PEEK",
        ("PEEK", True, "dealer peeks", "The dealer checks for blackjack first."),
        ("ENHC", False, "no hole card",
            "The dealer takes no hole card, and a blackjack takes every bet."))
    charlie: int | None = _rule("A Charlie (5 to 7 cards) wins", "",
        ("", None, "off", "No number of cards wins by itself."),
        *((f"CHARLIE{n}", n, f"{n}-card Charlie",
            f"{n} cards without a bust win.") for n in (5, 6, 7)))
    early_surrender: Literal["any", "ten"] | None = _rule("Early surrender", "",
        ("", None, "off", "A surrender is no help against a blackjack."),
        ("ES", "any", "early surrender",
            "You may surrender for half the bet, even to a blackjack."),
        ("ES10", "ten", "early surrender against 10",
            "You may surrender unless the dealer shows an ace, even to a blackjack."))
    original_bet_only: bool = _rule("No hole card, original bet only", "",
        ("", False, "off", "A blackjack takes all that is staked when it shows."),
        ("OBO", True, "original bet only", "A dealer blackjack takes only the original bet."))
    hit_split_aces: bool = _rule("Hitting split aces", "",
        ("", False, "off", "A split ace gets one card."),
        ("HSA", True, "hit split aces", "Split aces may hit, but not double."))
    double_any_cards: bool = _rule("Doubling on more cards", "",
        ("", False, "off", "A double needs a hand of two cards."),
        ("DA3", True, "double any number of cards", "You may double on any number of cards."))
    variant_word: str = _rule("Another game", "",
        ("", "", "ordinary blackjack", "The game is ordinary blackjack."),
        *((word, word, each.name, " ".join(each.sentences)) for word, each in VARIANTS.items()))
    penetration: int = _rule("Dealt before a shuffle", "75%",
        ("0%", 0, "continuous shuffle", "The shoe is shuffled after every round."),
        *((f"{n}%", n, f"{n}% dealt",
            f"The shoe is shuffled once {n}% is dealt.") for n in range(1, 91)))
    # fmt: on
    game = "casino"
    has_bets = True

    def __post_init__(self) -> None:
        for name in RULES:
            # Take the table's own value, so that 1.5 becomes exact and 6.0 whole.
            object.__setattr__(self, name, _choice(self, name).value)
        if self.original_bet_only:
            object.__setattr__(self, "peek", False)
        for name in fixed_rules(self):
            word = _choice(self, name).word
            if word != RULES[name].default:
                raise RulesError(
                    f"{self.variant_word} and {word} cannot go together:"
                    f" {self.variant.name} has its own rule for that, so leave {word} out"
                )

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read shorthand such as "2D H17 LS", a preset, or a preset with words to change it."""
        words = _words_in(text)
        presets = list(dict.fromkeys(word for word in words if word in PRESETS))
        if len(presets) > 1:
            raise RulesError(f"{presets[0]} and {presets[1]} disagree: name one table")
        values = {}
        if presets:
            values.update(_read_words(PRESETS[presets[0]].split()))
        values.update(_read_words([word for word in words if word not in PRESETS]))
        rules = cls(**values)
        if not presets:
            unsaid = [name for name, rule in RULES.items() if rule.default and name not in values]
            unsaid = [name for name in unsaid if name not in fixed_rules(rules)]
            object.__setattr__(rules, "assumed", tuple(unsaid))
        return rules

    def __str__(self) -> str:
        return " ".join(choice.word for choice in choices_of(self).values() if choice.word)

    @property
    def variant(self) -> Variant:
        return VARIANTS.get(self.variant_word, ORDINARY)

    @property
    def has_even_money(self) -> bool:
        """Whether to insure a natural is a sure win of one bet."""
        return self.natural_pays == Decimal("1.5") and not self.variant.wins_on_21

    @property
    def why_no_count(self) -> str:
        if not self.variant_word:
            return ""
        return (
            f"there is no counting at {self.variant.name}: the counts, their index plays and"
            " their bets are made for ordinary blackjack, and would be wrong here"
        )

    @property
    def card_limit(self) -> int | None:
        return self.charlie

    @property
    def has_hole_card(self) -> bool:
        return self.peek

    @property
    def shuffles_every_round(self) -> bool:
        return not self.penetration


RULES: dict[str, Rule] = {each.name: each.metadata[Rule] for each in fields(Rules)}
# Words whose sentences say too much where another rule is on.
_SOFTENED = {
    "NS": ("early_surrender", "Surrender is early, not late."),
    "ENHC": ("original_bet_only", "The dealer takes no hole card."),
}
_RULE_OF = {word: name for name, rule in RULES.items() for word in rule.choices if word}


@lru_cache(maxsize=64)
def choices_of(rules: Rules) -> dict[str, RuleChoice]:
    """What these rules choose, for each rule."""
    choices = {name: _choice(rules, name) for name in RULES}
    for name, choice in choices.items():
        if choice.word in _SOFTENED:
            other_rule, sentence = _SOFTENED[choice.word]
            if getattr(rules, other_rule):
                choices[name] = choice._replace(sentence=sentence)
    for name, (phrase, sentence) in _allowed_by(rules.variant).items():
        if not choices[name].value:
            choices[name] = choices[name]._replace(phrase=phrase, sentence=sentence)
    return choices


def _allowed_by(variant: Variant) -> dict[str, tuple[str, str]]:
    """A phrase and a sentence for rules that are off, where the variant has the move anyway."""
    words = {}
    if variant.doubles_any_cards:
        words["double_from"] = "double any hand", "You may double on any number of cards."
        words["double_any_cards"] = "part of the game", "A hand of any size may double, once."
    if variant.plays_split_aces:
        words["hit_split_aces"] = "part of the game", "Split aces play as any split hand does."
    if variant.has_rescue:
        words["surrender"] = "no late surrender", "You may surrender only after a double."
    return words


def fixed_rules(rules: Rules) -> tuple[str, ...]:
    """The names of those that cannot be changed at this table."""
    return _FIXED_IN_A_VARIANT if rules.variant_word else ()


def check_in_deck(rules: GameRules, cards: Iterable[Card]) -> None:
    if rules.deck is DECK:  # Stored games come this way, by the thousand.
        return
    for card in cards:
        if card not in rules.deck:
            alike = [each.label()[:-1] for each in rules.deck if each.value == card.value]
            rank, others = card.label()[:-1], ", ".join(dict.fromkeys(alike))
            raise CardError(f"this game's deck has no {rank}s; write one of {others}")


def _choice(rules: Rules, name: str) -> RuleChoice:
    value = getattr(rules, name)
    choices = RULES[name].choices.values()
    for choice in choices:
        if value == choice.value:
            return choice
    for choice in choices:  # Such as the float 1.2, which no Decimal equals.
        if str(value) == str(choice.value):
            return choice
    raise RulesError(f"{name} cannot be {value!r}")


def with_choice(rules: Rules, name: str, value: Any) -> Rules:
    """The rules with one of them changed."""
    values = asdict(rules) | {name: value}
    if name == "peek":
        values["original_bet_only"] = False  # Or it would hold the dealer to no hole card.
    if name == "variant_word" and value:
        values |= {fixed: getattr(Rules(), fixed) for fixed in _FIXED_IN_A_VARIANT}
    return Rules(**values)


def unknown_words(rules: Rules, known: str) -> str:
    """For code that restates the rules: those words that are not among the `known`.

    The penetration is a plain number, which every such code can take.
    """
    known_words = {*known.split(), f"{rules.penetration}%"}
    return " ".join(word for word in str(rules).split() if word not in known_words)


def choice_words(rule: Rule) -> str:
    """The rule's words, with a long run of numbers cut short."""
    words = [word for word in rule.choices if word]
    if len(words) > 5:
        return f"{words[0]} to {words[-1]}"
    return ", ".join(words)


def _words_in(text: str) -> list[str]:
    known = [*_RULE_OF, *PRESETS]  # In this order, "freebet" is the word and not the table.
    words = text.split()
    if words and all(word in known for word in words):
        return words  # Stored rules come this way, by the thousand.
    from blackjack.casino.spelling import (
        LONGEST_TEXT,
        UnknownWords,
        other_game_in,
        own_words,
        why_unknown,
    )

    if len(text) > LONGEST_TEXT:
        raise RulesError(f"the rules are over the limit of {LONGEST_TEXT:,} characters")
    if game := other_game_in(text):
        raise RulesError(f"{game} is not dealt here: its strategy differs from that of every table")
    try:
        words = list(own_words(text, known))
    except UnknownWords as error:
        typed, *following = error.args[0]
        raise RulesError(why_unknown(typed, following, _choices_by_word())) from None
    for word in words:
        if word.removeprefix("no ") not in known:
            raise RulesError(why_unknown(word, [], _choices_by_word()))
    if not words:
        raise RulesError("no rules are given; try lab, casino or words like '2D H17'")
    return words


def _choices_by_word() -> dict[str, str]:
    """For each word, all the words of its rule. A preset has none."""
    choices = {word: choice_words(RULES[name]) for word, name in _RULE_OF.items()}
    return dict.fromkeys(PRESETS, "") | choices


def _read_words(words: list[str]) -> dict[str, Any]:
    """The value that the words give each rule that they name."""
    if {"PEEK", "OBO"} <= set(words):
        raise RulesError("PEEK and OBO disagree: OBO is for a dealer with no hole card")
    chosen: dict[str, str] = {}
    for word in words:
        earlier = chosen.setdefault(_RULE_OF[word.removeprefix("no ")], word)
        if earlier != word:
            raise RulesError(f"{earlier} and {word} disagree: keep one of them")
    values = {}
    for name, word in chosen.items():
        if word.startswith("no "):
            word = ""  # The word of a rule that is off.
        values[name] = RULES[name].choices[word].value
    return values
