"""Observers: each says one thing about the lab program's output, in the words of the test plan.

An observer knows no rule of the game. It raises LookupError or ValueError if what it looks for
is not there.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from blackjack._handin.printout import arrays, last_tables, marks_for, marks_in, tables

# The program's words, and the plan's words for them.
_QUESTIONS = {
    "Play a game": "play or exit",
    "How many": "how many players",
    "[d]raw": "draw or hold",
}
_RESULTS = {
    "": "has",
    "bust": "is bust with",
    "win": "wins with",
    "lose": "loses with",
    "push": "ties with",
    "bust/lose": "loses, bust with",
}


def _listed(things: Iterable[object]) -> str:
    """As in "2, 3 and 4"."""
    *most, last = map(str, things)
    if not most:
        return last
    return f"{', '.join(most)} and {last}"


# The questions and the display.


def questions(output: str) -> str:
    asked = []
    for line in output.splitlines():
        for words, question in _QUESTIONS.items():
            if words in line:
                asked.append(question)
    return f"Asks {', then '.join(asked)}, and ends."


def refusals(output: str) -> str:
    answers = re.findall("'(.*)' is not an answer", output)
    refused = _listed(f'"{answer}"' for answer in answers)
    return f"Refuses {refused}, and asks again."


def seats(output: str) -> str:
    players = [name for name in tables(output)[0] if name != "Dealer"]
    return f"Deals to {len(players)} players."


def deal(output: str) -> str:
    rows = tables(output)[0].items()
    return "\n".join(f"{name} shows {' '.join(row.cards)}." for name, row in rows)


def displays(output: str) -> str:
    counts = [len(table["Player 1"].cards) for table in tables(output)]
    return f"{len(counts)} displays show Player 1 with {_listed(counts)} cards."


def hidden_card(output: str) -> str:
    with_card, with_total = [], []
    for number, table in enumerate(tables(output), 1):
        if "??" not in table["Dealer"].cards:
            with_card.append(number)
        if table["Dealer"].total:
            with_total.append(number)
    (card,) = re.findall(r"turns over (\S+)", output)
    return (
        f"The dealer turns over {card}. It is in display {_listed(with_card)} only, and the "
        f"dealer's total in display {_listed(with_total)} only."
    )


# The deck.


def array_shape(output: str) -> str:
    (array,) = arrays(output)
    widths = sorted({len(row) for row in array})
    spaces = sum(row.count(" ") for row in array)
    return f"{len(array)} rows of {_listed(widths)} elements, of which {spaces} are still spaces."


def array_owners(output: str) -> str:
    (array,) = arrays(output)
    elements = defaultdict(list)
    for mark in marks_in(array):
        elements[mark.owner].append(f"[{mark.suit}][{mark.rank}]")
    return "\n".join(f"{_listed(elements[owner])} hold {owner}." for owner in sorted(elements))


def cards_seen(output: str) -> str:
    seen = set()
    repeats = 0
    for table in last_tables(output):
        cards = [card for row in table.values() for card in row.cards]
        seen.update(cards)
        repeats += len(cards) - len(set(cards))
    return f"{len(seen)} different cards are seen, and {repeats or 'none'} twice in a game."


def arrays_agree(output: str) -> str:
    agreeing = 0
    for table, array in zip(last_tables(output), arrays(output), strict=True):
        if marks_in(array) == marks_for(table):
            agreeing += 1
    return f"In {agreeing} games each card's element holds its owner, and all others are spaces."


# The dealer's draws and the players' turns.


def rolls(output: str) -> str:
    seen = set(re.findall(r"rolled (\S+)", output))
    return f"The rolls seen are {_listed(sorted(seen))}."


def dealer(output: str) -> str:
    row = tables(output)[-1]["Dealer"]
    ranks = [card[:-1] for card in re.findall(r"The dealer draws (\S+) and", output)]
    drawn = _listed(ranks) if ranks else "nothing"
    return f"Dealer draws {drawn}, and {_RESULTS[row.result]} {row.total}."


def turns(output: str) -> str:
    players = [name for name in tables(output)[0] if name != "Dealer"]
    return "\n".join(_turns_of(player, output) for player in players)


def _turns_of(player: str, output: str) -> str:
    """The totals at which the player is asked, and what is said to end the hand."""
    asked = re.findall(rf"{player}, you have ((?:soft )?\d+)", output)
    endings = re.findall(rf"{player} (holds) on", output)
    for total, reason in re.findall(rf"{player} draws \S+ and has (\d+): (.*)\.", output):
        if reason == "bust":
            endings.append(f"is bust with {total}")
        else:
            endings.append(f"stops at {reason.removesuffix(', the limit')}")
    return f"{player} is asked at {_listed(asked)}, then {_listed(endings)}."


def asked_again(output: str) -> str:
    players = []
    for stop in re.finditer(r"(Player \d) (?:holds|draws .*: bust)", output):
        player = stop[1]
        afterwards = output[stop.end() :]
        if f"{player}, you have" in afterwards:
            players.append(player)
    who = _listed(players) if players else "Nobody"
    return f"{who} is asked again after a hold or a bust."


# The end of a game.


def ending(output: str) -> str:
    rounds = len(tables(output)) - 1  # The first table is the deal's.
    return f"The game ends after round {rounds}."


def totals(output: str) -> str:
    rows = tables(output)[-1].items()
    return "\n".join(f"{name} has {row.total}." for name, row in rows)


def results(output: str) -> str:
    rows = tables(output)[-1].items()
    return "\n".join(f"{name} {_RESULTS[row.result]} {row.total}." for name, row in rows)


def score(output: str) -> str:
    """Whether the last score is the count of the results in all the tables."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for table in last_tables(output):
        for name, row in table.items():
            if name != "Dealer":
                counts[name][row.result.removeprefix("bust/")] += 1
    counted = [
        f"{name}: {count['win']} won, {count['lose']} lost, {count['push']} pushed"
        for name, count in counts.items()
    ]
    last_score = output.rpartition("\nScore")[2]
    shown = re.findall(r"Player \d: .*", last_score)
    verdict = "agrees" if shown == counted else "disagrees"
    return f"The score {verdict} with the results."
