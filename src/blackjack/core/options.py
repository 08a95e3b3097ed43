"""What an option is. Commands, forms, remembered settings and keywords all go by this."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from blackjack.core.rules import GameRules

Values = TypeVar("Values")

ON = "yes"  # The text of a switch that is on. One that is off has none.


def _read_switch(text: str) -> bool:
    if text != ON:
        raise ValueError(f"a switch is {ON}, or empty")
    return True


class Option(NamedTuple):
    label: str  # In a player's words, for a form.
    help: str
    read: Callable[[str], Any] = _read_switch  # Its ValueError says what is wrong with the text.
    metavar: str = "N"  # What stands for the value in the command's help.
    write: Callable[[Any], str] = str  # It gives text that `read` takes.
    game: Literal["lab", "casino"] | None = None  # If it is for one game only.
    goes_by_count: bool = False
    remembered: bool = False
    settles: tuple[str, ...] = ()  # The options that are not recalled when this one is given.
    form: Literal["people", "options"] | None = None  # Which of the settings' forms shows it.
    choices: Mapping[str, str] = {}  # What a form offers: each text, with its words.
    hint: str = ""  # What a form says, if the help would not suit it.
    # An `OptionTable` fills in these three.
    name: str = ""
    default: Any = None
    is_required: bool = False

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def is_switch(self) -> bool:
        return self.read is _read_switch

    def is_for(self, rules: GameRules) -> bool:
        return self.game in (None, rules.game)

    def check_counting(self, rules: GameRules) -> None:
        """For a chosen option: OptionError if it needs a count, and the game has none."""
        if rules.why_no_count and (self.goes_by_count or self.name == "count"):
            raise OptionError(self, rules.why_no_count)

    def text_of(self, value: Any) -> str:
        if self.is_switch:
            return ON if value else ""
        return "" if value is None else self.write(value)

    def value_of(self, text: str) -> Any:
        with self.at_fault():
            return self.read(text)

    def value_or_default(self, text: str) -> Any:
        """For a form or a stored setting, where empty text means the default."""
        return self.value_of(text) if text.strip() else self.default

    @contextmanager
    def at_fault(self, *errors: type[Exception]) -> Iterator[None]:
        """Turn a ValueError, or one of these errors, into an OptionError for this option."""
        caught: tuple[type[Exception], ...] = (ValueError, *errors)
        try:
            yield
        except caught as error:
            raise OptionError(self, str(error)) from None


class OptionError(ValueError):
    """A bad value. The message starts with the option's label, as a form shows it."""

    def __init__(self, option: Option, reason: str) -> None:
        super().__init__(f"{option.label}: {reason}")
        self.option, self.reason = option, reason


class OptionTable(dict[str, Option], Generic[Values]):
    """By name, the options of a NamedTuple: its fields of the type `Annotated[..., Option]`.

    The field gives the option its name and its default. Without a default it is required.
    """

    def __init__(self, record: type[Values]) -> None:
        self._make: Callable[..., Values] = record
        defaults = vars(record)["_field_defaults"]
        for name, annotation in record.__annotations__.items():
            for option in getattr(annotation, "__metadata__", ()):
                self[name] = option._replace(
                    name=name, default=defaults.get(name), is_required=name not in defaults
                )

    def with_values(self, values: Mapping[str, Any]) -> Values:
        """Options that are left out get their defaults. Other names are ignored."""
        for name, option in self.items():
            if option.is_required and name not in values:
                raise OptionError(option, f"this is required. {option.help}")
        return self._make(**{name: values[name] for name in self if name in values})

    def read(self, typed: Mapping[str, str]) -> Values:
        return self.with_values({name: self[name].value_of(text) for name, text in typed.items()})

    def chosen_in(self, values: Values) -> list[Option]:
        """Those that do not have their default."""
        return [option for name, option in self.items() if getattr(values, name) != option.default]
