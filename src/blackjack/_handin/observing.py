"""Reads what the lab program printed, and says it in the words of the test plan."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

Observer = Callable[[str], str]

_CARD = r"\?\?|(?:10|[2-9JQKA])[♦♥♣♠]"
_QUESTIONS = {
    "Play a game": "play or exit",
    "How many": "how many players",
    "[d]raw": "draw or hold",
}


class Row(NamedTuple):
    cards: list[str]
    total: str
    result: str


def _listed(things: Iterable[object]) -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} and {last}" if most else last


def _tables(output: str) -> list[dict[str, Row]]:
    row = rf"^(Dealer|Player \d)((?: +(?:{_CARD}))+) *(\d*) *(?:bust/)?([a-z]*)$"
    return [
        {name: Row(cards.split(), *rest) for name, cards, *rest in re.findall(row, block, re.M)}
        for block in output.split("\n\n")
        if "Card 1" in block
    ]


def _arrays(output: str) -> list[list[list[str]]]:
    blocks = [block for block in output.split("\n\n") if block.startswith("The deck")]
    return [[re.findall(r"\[(.)\]", row) for row in block.splitlines()[3:]] for block in blocks]


def questions(output: str) -> str:
    asked = re.findall("|".join(map(re.escape, _QUESTIONS)), output)
    return f"Asks {', then '.join(_QUESTIONS[words] for words in asked)}, and ends."


def refusals(output: str) -> str:
    refused = _listed(f'"{answer}"' for answer in re.findall("'(.*)' is not an answer", output))
    return f"Refuses {refused}, and asks again."


def seats(output: str) -> str:
    return f"Deals to {len(_tables(output)[0]) - 1} players."


def deal(output: str) -> str:
    rows = _tables(output)[0].items()
    return "\n".join(f"{name} shows {' '.join(row.cards)}." for name, row in rows)


def reveal(output: str) -> str:
    dealers = [table["Dealer"] for table in _tables(output)]
    told = [n for n, row in enumerate(dealers, 1) if row.total or "??" not in row.cards]
    return (
        f"Shows the hands {len(dealers)} times. The dealer's first card and total are in display "
        f"{_listed(told)} only."
    )


def array_shape(output: str) -> str:
    array = _arrays(output)[0]
    widths = _listed(sorted({len(row) for row in array}))
    spaces = sum(row.count(" ") for row in array)
    return f"{len(array)} rows of {widths} elements, of which {spaces} are still spaces."


def array_owners(output: str) -> str:
    return "\n".join(
        f"Element [{suit}][{rank}] holds {owner}."
        for suit, row in enumerate(_arrays(output)[0])
        for rank, owner in enumerate(row)
        if owner != " "
    )


def decks(output: str) -> str:
    ends = [table.values() for table in _tables(output) if table["Dealer"].total]
    games = [[card for row in rows for card in row.cards] for rows in ends]
    marks = [sum(owner != " " for row in array for owner in row) for array in _arrays(output)]
    twice = sum(len(cards) - len(set(cards)) for cards in games)
    fresh = sum(len(cards) == marked for cards, marked in zip(games, marks, strict=True))
    return (
        f"{len(set().union(*games))} different cards are seen, and {twice or 'none'} twice in a "
        f"game. In all {fresh} games the array marks that game's cards and no others."
    )


def rolls(output: str) -> str:
    return f"The rolls seen are {_listed(sorted(set(re.findall(r'rolled ([0-9]+)', output))))}."


def totals(output: str) -> str:
    return "\n".join(f"{name} has {row.total}." for name, row in _tables(output)[-1].items())


def results(output: str) -> str:
    verbs = {"win": "wins", "lose": "loses", "push": "ties", "bust": "is bust", "": "stops"}
    rows = _tables(output)[-1].items()
    return "\n".join(f"{name} {verbs[row.result]} with {row.total}." for name, row in rows)


def dealer(output: str) -> str:
    row = _tables(output)[-1]["Dealer"]
    drawn = ("no cards", "one card", "two cards", "three cards")[len(row.cards) - 2]
    return f"The dealer draws {drawn} and {'is bust with' if row.result else 'has'} {row.total}."


def turns(player: int) -> Observer:
    """How one player's hand ended, and whether a later round asked for another move."""

    def observe(output: str) -> str:
        name = f"Player {player}"
        end = re.search(rf"{name} (?:holds on (\d+)|draws \S+ and has (\d+): bust)", output)
        if not end:
            return f"{name} neither holds nor busts."
        again = "is asked again" if f"{name}, you" in output[end.end() :] else "is not asked again"
        return f"{name} {'holds on' if end[1] else 'is bust with'} {end[1] or end[2]}, and {again}."

    return observe


def ending(output: str) -> str:
    *rounds, end = _tables(output)
    most = max(len(row.cards) for name, row in end.items() if name != "Dealer")
    return f"The game ends after round {len(rounds)}. The largest player's hand has {most} cards."


def both(first: Observer, second: Observer) -> Observer:
    return lambda output: f"{first(output)}\n{second(output)}"
