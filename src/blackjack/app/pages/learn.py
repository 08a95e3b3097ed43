"""The pages for a learner: the course, the drills, the chart, and progress."""

from blackjack.app.flows.training import Activity, DrillOptions, drill_options
from blackjack.app.pages import Situation, Values, Visit
from blackjack.app.pages.drill_choices import menus_for, with_choices
from blackjack.app.pages.strategy import drilling_own_plays
from blackjack.app.queries import course as course_query, progress as progress_query
from blackjack.app.queries.records import check_history_is_open
from blackjack.app.requests import Fields
from blackjack.learn import DRILLS
from blackjack.learn.drills.countdown import best_time_words

# A button names its activity by its kind and then its name or cells, as in "cells H16:T H15:T".


def activity_of(text: str) -> Activity:
    kind, _, rest = text.partition(" ")
    if kind != "cells":
        return Activity(kind, rest)
    cells = [name.partition(":") for name in rest.split()]
    return Activity(kind, cells=[(hand, up) for hand, _, up in cells])


def learner_of(fields: Fields, situation: Situation) -> DrillOptions:
    options = drill_options(situation.rules_for(fields), situation.table.settings)
    options = with_choices(options, fields)
    return drilling_own_plays(options._replace(name=situation.person), fields)


def course(visit: Visit) -> Values:
    return {"learner": learner_of(visit.fields, visit.situation)}


def lessons(visit: Visit) -> Values:
    learner = learner_of(visit.fields, visit.situation)
    return {"learner": learner, "found": course_query.course(learner, visit.progress, visit.warn)}


def drills(visit: Visit) -> Values:
    learner = learner_of(visit.fields, visit.situation)
    # The address always has a count, for the counting drills. So the exams have their own switch.
    has_count_at_table = visit.situation.table.settings.count is not None
    exams = visit.fields.get("exams", "counting" if has_count_at_table else "chart")
    return {
        "learner": learner,
        "kinds": DRILLS,
        "menus": menus_for(learner),
        "exams_count": exams == "counting" and not learner.rules.why_no_count,
        "best_time": best_time_words(progress_query.best_countdown(learner, visit.warn)),
    }


def chart(visit: Visit) -> Values:
    return {
        "learner": learner_of(visit.fields, visit.situation),
        "shown": course_query.table_chart(visit.rules),
        "found": course_query.sentences(visit.rules),
    }


def progress(visit: Visit) -> Values:
    return {}


def mastery(visit: Visit) -> Values:
    check_history_is_open(visit.situation.table.settings)
    learner = learner_of(visit.fields, visit.situation)
    found = progress_query.progress_of_person(visit.rules, learner.name, visit.progress, visit.warn)
    return {
        "learner": learner,
        "found": found,
        "shown": course_query.table_chart(visit.rules),
        "known": {f"{cell.hand}:{cell.up}": cell for cell in found.cells},
        "meanings": progress_query.LEVEL_MEANINGS,
    }
