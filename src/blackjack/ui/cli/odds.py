"""`blackjack odds`, `edge`, `side-bets` and `compare`: what a hand, a bet or a table is worth."""

import json
from dataclasses import asdict

from blackjack import analysis, casino
from blackjack.analysis.hand_query import case_named
from blackjack.analysis.options import ROUNDS
from blackjack.analysis.questions import SideBet
from blackjack.analysis.strategies import STRATEGY, read_strategy, strategy_words
from blackjack.app.queries.odds import hand_odds, side_bet_values
from blackjack.core.cards import DECK
from blackjack.core.options import Option
from blackjack.core.parallel import all_cores
from blackjack.reports.advice import (
    chances,
    dealer_lines,
    edge_in_words,
    edge_limits,
    json_of,
    move_lines,
)
from blackjack.reports.comparison import change_lines, table_lines
from blackjack.reports.figures import counted, needs_ascii, signed
from blackjack.reports.game import rules_heading
from blackjack.reports.side_bets import value_lines
from blackjack.strategy.options import CASINO_RULES, RULES, SEED, read_casino_rules
from blackjack.ui.cli.options import ASCII, JSON, Parser, reader
from blackjack.ui.cli.output import progress_bar, warn

_FREE = Option("Free", "At Free Bet: the hand comes from a free split.", name="free")
_DOUBLED = Option("Doubled", "At Spanish 21: the hand has doubled.", name="doubled")


def _add_seen(parser: Parser) -> None:
    parser.add_argument(
        "--seen", action="append", default=[], metavar="CARDS", help="Other cards that are gone."
    )


def odds(parser: Parser, arguments: list[str]) -> None:
    hand_help = 'Your cards, as in "T 6", A7, 8-8, or a total: 16, s18.'
    parser.add_argument("hand", nargs="+", metavar="HAND", help=hand_help)
    parser.add_argument("--vs", required=True, metavar="CARD", help="The dealer's up card.")
    _add_seen(parser)
    parser.add(RULES, _FREE, _DOUBLED, JSON, ASCII)
    given = parser.parse_args(arguments)
    hand, seen = " ".join(given.hand), ",".join(given.seen)
    case = case_named(given.free, given.doubled)
    asked, found = hand_odds(given.rules, hand, given.vs, seen, case)
    if given.json:
        actions = {move: json_of(value) for move, value in found.actions.items()}
        fields = {"best": found.best, "actions": actions, "dealer": found.dealer}
        print(json.dumps({"rules": str(given.rules)} | fields))
        return
    print(rules_heading(given.rules), *asked, sep="\n")
    print("\nEach move per unit bet, best first", *move_lines(found.actions), sep="\n")
    finals = dealer_lines(found.dealer, needs_ascii(given.ascii))
    print("\nThe dealer's final total, if you take no card", *finals, sep="\n")


def edge(parser: Parser, arguments: list[str]) -> None:
    _add_seen(parser)
    parser.add(RULES, STRATEGY, JSON)
    given = parser.parse_args(arguments)
    rules, strategy, seen = given.rules, given.strategy, ",".join(given.seen)
    (gone,) = analysis.read_values(rules, seen)
    chart = None if strategy is None else read_strategy(strategy, rules, warn)
    value = analysis.chart_value(rules, chart, seen)
    if given.json:
        print(json.dumps({"rules": str(rules)} | json_of(value)))
        return
    play = "best play" if strategy is None else strategy_words(strategy)
    print(rules_heading(rules))
    print(f"With {play} a round is worth {signed(value.ev, 6)} of the bet.")
    print(edge_in_words(rules, value.ev))
    if value.win is not None:
        print(chances(value))
    print("", *edge_limits(rules, best_play=chart is None, gone=len(gone)), sep="\n")


def side_bets(parser: Parser, arguments: list[str]) -> None:
    bets_help = f"NAME or NAME=PAYS, like 21+3=9/9/9/9/9. (default: {', '.join(casino.SIDE_BETS)})"
    read = reader(casino.read_side_bets)
    parser.add_argument("bets", nargs="*", type=read, metavar="BET", help=bets_help)
    _add_seen(parser)
    parser.add(CASINO_RULES, JSON)
    given = parser.parse_intermixed_args(arguments)
    rules, named = given.rules, [terms for bets in given.bets for terms in bets]
    cards_seen, values = side_bet_values(rules, named, ",".join(given.seen))
    if given.json:
        bets = [asdict(SideBet.of(value)) for value in values]
        print(json.dumps({"rules": str(rules), "bets": bets}))
        return
    gone = f"less {counted(cards_seen, 'seen card')}" if cards_seen else "freshly shuffled"
    decks = counted(rules.decks, "deck")
    if rules.deck != DECK:
        decks += f" of {len(rules.deck)} cards"
    print(f"From {decks}, {gone}. No other rule matters.")
    for value in values:
        print("", *value_lines(value), sep="\n")


def compare(parser: Parser, arguments: list[str]) -> None:
    tables_help = 'A whole table each: a preset, or words in quotes such as "2D H17 LS".'
    read = reader(read_casino_rules)
    parser.add_argument("tables", nargs="+", type=read, metavar="RULES", help=tables_help)
    least_rounds = ROUNDS._replace(help="Sample at least N rounds, like 100M.", default=0)
    parser.add(least_rounds, SEED._replace(default=0), JSON)
    given = parser.parse_intermixed_args(arguments)
    with progress_bar("Valuing tables") as progress:
        ratings = analysis.rate_tables(given.tables, progress, given.rounds, given.seed)
    gains = []
    if len(given.tables) == 1:
        with all_cores(), progress_bar("Changing rules") as progress:
            gains = analysis.changes_of(given.tables[0], progress)

    if given.json:
        report: dict[str, object] = {"tables": [rating.as_json() for rating in ratings]}
        if gains:
            report["changes"] = {change.word: gain for change, gain in gains}
        print(json.dumps(report))
        return
    print(*table_lines(ratings), sep="\n")
    if gains:
        print("", *change_lines(gains), sep="\n")
