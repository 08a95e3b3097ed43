"""What the table's flow takes from the game that is played."""

from typing import Any, NamedTuple

from blackjack.app.flows.casino_narration import CasinoNarrator
from blackjack.app.flows.lab_narration import LabNarrator
from blackjack.app.flows.narration import Narrator
from blackjack.app.flows.scenes import Aid
from blackjack.games import Rules


class GamePart(NamedTuple):
    narrator: type[Narrator[Any, Any]]
    own_aid: Aid
    typed_help: str = ""  # For a front end that has no buttons for these.


_PARTS = {
    "lab": GamePart(LabNarrator, Aid.ARRAY),
    "casino": GamePart(
        CasinoNarrator, Aid.COUNT, "\nType hint for advice, or count for the count."
    ),
}


def part_for(rules: Rules) -> GamePart:
    return _PARTS[rules.game]
