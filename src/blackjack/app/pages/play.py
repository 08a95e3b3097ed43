"""The pages before the table: the choice of one, its rules, and who plays."""

from blackjack import casino
from blackjack.app.flows.forms import SETTINGS
from blackjack.app.pages import Values, Visit
from blackjack.app.queries import tables as query
from blackjack.games import nearest_casino, read_rules


def tables(visit: Visit) -> Values:
    table = visit.situation.table
    lab, *casinos = query.signs_with(table.rules)
    return {
        "lab": lab,
        "casinos": casinos,
        "last": table.plan.title if table.plan else query.sign_of(table.rules).name,
        "chosen": table.rules,
        "edited": nearest_casino(table.rules),
        "seating": query.seating_words(table.settings, table.rules),
    }


def next_lesson(visit: Visit) -> Values:
    from blackjack.app.pages.learn import learner_of  # The first page need not wait for these.
    from blackjack.app.queries.course import course

    found = course(learner_of(visit.fields, visit.situation), visit.progress, visit.warn)
    following = [lesson.title for lesson in found.lessons if lesson.name == found.next_lesson]
    passed = [lesson for lesson in found.lessons if lesson.state == "passed"]
    return {"following": following, "passed": len(passed), "lessons": len(found.lessons)}


def edge(visit: Visit) -> Values:
    return {"words": query.edge_words(query.table_value(visit.rules))}


def rules(visit: Visit) -> Values:
    chosen = nearest_casino(visit.rules)
    menus = dict(zip(casino.RULES, query.rule_menus(chosen), strict=True))
    return {"sign": query.sign_of(chosen), "menus": menus}


def gain(visit: Visit) -> Values:
    before = query.full_shoe_value(read_rules(visit.fields["before"]))
    return {"words": query.gain_words(query.full_shoe_value(visit.rules) - before)}


def settings(visit: Visit) -> Values:
    return {"forms": [make_form(visit.situation.table.settings) for make_form in SETTINGS]}
