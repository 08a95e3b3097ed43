"""Questions that are answered all at once. Their fields come from the tables of options."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from blackjack import casino
from blackjack.core.options import Option
from blackjack.core.rounds import MAX_PLAYERS
from blackjack.play.names import LONGEST_NAME, read_name as read_name
from blackjack.play.options import OPTIONS, Options

Answers = Mapping[str, str]  # By each field's name.
Changes = dict[str, Any]  # For `TableFlow.change_options`.


class Field(NamedTuple):
    name: str
    label: str
    hint: str
    text: str  # As it stands.
    choices: Mapping[str, str]  # Each text, with its words. Without any, the text is typed.
    is_number: bool
    is_required: bool


class Form(NamedTuple):
    title: str
    fields: Sequence[Field]
    read: Callable[[Answers], Changes]  # An OptionError says which field is wrong, and why.


def field_of(option: Option, text: str) -> Field:
    """A value that came from a command line or an address is one of the choices too."""
    choices = option.choices
    if choices and text not in choices:
        choices = {**choices, text: text}
    is_number = option.metavar in ("N", "MONEY", "MINUTES")
    hint = option.hint or option.help
    return Field(option.name, option.label, hint, text, choices, is_number, option.is_required)


def _setting(option: Option, text: str) -> Field:
    """The settings are for both games, so a field says if it is for the casino alone."""
    field = field_of(option, text)
    if option.game == "casino":
        return field._replace(hint=f"{field.hint} For casino tables.")
    return field


def _settings_on(form: str, options: Options) -> list[Field]:
    shown = [option for option in OPTIONS.values() if option.form == form]
    return [_setting(option, option.text_of(getattr(options, option.name))) for option in shown]


def _read(names: Sequence[str], answers: Answers) -> Changes:
    return {name: OPTIONS[name].value_or_default(answers[name]) for name in names}


def _read_person(text: str) -> str:
    if "," in text:
        raise ValueError("a name cannot hold a comma")
    return read_name(text)


def people_form(options: Options) -> Form:
    """Each of the `names` has a field of its own."""
    hint = f"A name has its own chips and statistics. {LONGEST_NAME} characters at most."
    people = [
        Option(f"Person {number}", hint, _read_person, "NAME", name=f"person-{number}")
        for number in range(1, MAX_PLAYERS + 1)
    ]
    padded_names = [*options.names, *[""] * MAX_PLAYERS]
    settings = _settings_on("people", options)

    def read(answers: Answers) -> Changes:
        typed = [person.value_or_default(answers[person.name]) for person in people]
        names = OPTIONS["names"].value_or_default(",".join(filter(None, typed)))
        changes = {"names": names, "players": None if names else options.players}
        return changes | _read([field.name for field in settings], answers)

    return Form("Who plays", [*map(field_of, people, padded_names), *settings], read)


def side_bets_form(options: Options) -> Form:
    """Each of the `side_bets` has a field of its own."""
    side_bets = OPTIONS["side_bets"]
    # A bet that is on the table already keeps its pays and its stake.
    on_the_table = {terms.bet.name: str(terms) for terms in options.side_bets}
    fields = []
    for name, bet in casino.SIDE_BETS.items():
        choices = {"": "off", on_the_table.get(name, name): "on the table"}
        option = side_bets._replace(name=name, label=bet.title, choices=choices)
        fields.append(_setting(option, on_the_table.get(name, "")))

    def read(answers: Answers) -> Changes:
        chosen = [answers[name] for name in casino.SIDE_BETS if answers[name]]
        return {"side_bets": side_bets.value_or_default(",".join(chosen))}

    return Form(side_bets.label, fields, read)


def table_form(options: Options) -> Form:
    """Who plays and the side bets, for a screen that has one page for both."""
    people, side_bets = people_form(options), side_bets_form(options)
    fields = [*people.fields, *side_bets.fields]
    return Form(people.title, fields, lambda given: people.read(given) | side_bets.read(given))


def options_form(options: Options) -> Form:
    """The switches `train` and `coach` share one field, since only one of them can be on."""
    switches = {name: OPTIONS[name].label.lower() for name in ("train", "coach")}
    coaching = Option("Coach", "Moves are graded by the chart.", str, "MODE", name="coach")
    chosen = next((name for name in switches if getattr(options, name)), "")
    coach = field_of(coaching._replace(choices={"": "off", **switches}), chosen)
    settings = _settings_on("options", options)

    def read(answers: Answers) -> Changes:
        changes = {name: answers[coach.name] == name for name in switches}
        return changes | _read([field.name for field in settings], answers)

    return Form("Pace, coach and counting", [settings[0], coach, *settings[1:]], read)


SETTINGS = people_form, options_form, side_bets_form
