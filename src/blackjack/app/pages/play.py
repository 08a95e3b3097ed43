"""The pages before the table: the choice of one, its rules, and who plays."""

from blackjack import casino
from blackjack.app.flows.forms import SETTINGS
from blackjack.app.pages import Values, Visit
from blackjack.app.queries import tables as query
from blackjack.games import read_rules


def tables(visit: Visit) -> Values:
    table = visit.situation.table
    return {
        "signs": query.signs_with(table.rules),
        "chosen": table.rules,
        "seating": query.seating_words(table.options, table.rules),
    }


def edge(visit: Visit) -> Values:
    return {"words": query.edge_words(query.table_value(visit.rules))}


def rules(visit: Visit) -> Values:
    chosen = query.nearest_casino(visit.rules)
    menus = dict(zip(casino.RULES, query.rule_menus(chosen), strict=True))
    return {"sign": query.sign_of(chosen), "menus": menus}


def gain(visit: Visit) -> Values:
    before = query.full_shoe_value(read_rules(visit.fields["before"]))
    return {"words": query.gain_words(query.full_shoe_value(visit.rules) - before)}


def settings(visit: Visit) -> Values:
    return {"forms": [make_form(visit.situation.table.options) for make_form in SETTINGS]}
