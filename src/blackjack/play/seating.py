"""How the people at a table take part: on the host's screen, on their own phones, or not now."""

from collections.abc import Sequence

from blackjack.core.rounds import person_key


class Seating:
    """Each set holds `person_key`s. A viewer who is no guest is at the host's screen."""

    def __init__(self) -> None:
        self.guests: set[str] = set()  # They answer for themselves.
        self.sitting_out: set[str] = set()  # They keep their seats, and are dealt no cards.
        self.played_for: set[str] = set()  # The guests for whom the host may answer this round.

    def is_guest(self, name: str) -> bool:
        return person_key(name) in self.guests

    def sits_out(self, name: str) -> bool:
        return person_key(name) in self.sitting_out

    def may_answer(self, viewer: str, who: Sequence[str]) -> bool:
        """A question that is for nobody in particular is the host's."""
        asked = set(map(person_key, who))
        if viewer in self.guests:
            return viewer in asked
        return asked & self.guests <= self.played_for
