"""`blackjack side-bets`."""

import json

from blackjack import casino
from blackjack.analysis.side_bet_odds import SideBetValue, read_suited_cards, side_bet_value
from blackjack.core.errors import CardError
from blackjack.core.numbers import as_number
from blackjack.reports.figures import counted
from blackjack.reports.side_bets import value_lines
from blackjack.ui.cli.options import Parser, add_flags, add_rules, add_seen, reader


def run(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument(
        "bets",
        nargs="*",
        type=reader(casino.read_side_bets),
        metavar="BET",
        help=f"NAME or NAME=PAYS, such as 21+3=9/9/9/9/9 (default: {', '.join(casino.SIDE_BETS)})",
    )
    add_rules(parser, offers_lab=False)
    add_seen(parser)
    add_flags(parser, "--json")
    options = parser.parse_intermixed_args(arguments)
    rules = options.rules
    if not rules.has_bets:
        parser.error("the lab game has no side bets: give casino rules, such as --rules 6D")
    bets = [terms.bet for named in options.bets for terms in named]
    try:
        seen = read_suited_cards(",".join(options.seen), rules.decks)
        values = [
            side_bet_value(bet, rules.decks, seen) for bet in bets or casino.SIDE_BETS.values()
        ]
    except CardError as error:
        parser.error(str(error))

    if options.json:
        print(json.dumps({"rules": str(rules), "bets": [_as_json(value) for value in values]}))
        return
    gone = f"less {counted(len(seen), 'seen card')}" if seen else "freshly shuffled"
    print(f"From {counted(rules.decks, 'deck')}, {gone}. No other rule matters.")
    for value in values:
        print("", *value_lines(value), sep="\n")


def _as_json(value: SideBetValue) -> dict[str, object]:
    bet = value.bet
    outcomes = [
        {"name": outcome.name, "pays": as_number(outcome.rate), "chance": chance}
        for outcome, chance in zip(bet.outcomes, value.chances, strict=True)
    ]
    pays = [outcome["pays"] for outcome in outcomes]
    return {"name": bet.name, "pays": pays, "ev": value.ev, "sd": value.sd, "outcomes": outcomes}
