"""Whatever is written in a known layout is read back, and no damage makes a reader crash."""

import random
import re

import pytest

from blackjack.strategy.chart import ROWS, UP_CARDS, VALUE_NAMES, row_total
from blackjack.strategy.indices import IndexPlay
from tests.strategy.test_index_layouts import LISTS_OF_SIX
from tests.strategy.test_layouts import LAYOUTS, markdown
from tests.strategy.writing import H17, S17, as_text, read, read_list, saved

HANDS = {
    "H": ["{total}", "H{total}", "hard {total}", "Hard {total}"],
    "S": ["A{card}", "A,{card}", "A-{card}", "soft {total}", "S{total}"],
    "P": ["{card},{card}", "{card}-{card}", "pair of {card}s", "{card}/{card}"],
}
HIGH = [">= {0}", "TC ≥ {0:+}", "{0}+", "at {0:+} or more", "at least {0}", "> {1}", "over {1}"]
LOW = ["< {0}", "below {0:+}", "TC ≤ {1}", "at {1:+} or lower", "if the count is under {0}"]
SENTENCES = [
    "{hand} vs {up}: {move} {count}",
    "- **{hand} v {up}** — {move} instead of {other} {count}",
    "{move} {hand} against {up} {count}.",
    "{count}: {move} {hand} vs. {up} (usually {other})",
    "1. {hand} versus dealer {up} → {move} ({count}), otherwise {other}",
]
NAMES = {
    "hand": ["Hand", "Player", "Your hand"],
    "up": ["Dealer", "Up card", "vs"],
    "move": ["Deviation", "Action", "Move"],
    "other": ["Basic", "Basic strategy", "Otherwise"],
    "count": ["Index", "True count", "TC"],
}
WRITERS = [as_text, markdown, lambda rows: as_text(rows, ";"), lambda rows: as_text(rows, "\t")]
SCRAPS = [
    *',;|"\n\t -+#*():.<0A',
    " vs ",
    "10",
    "soft",
    "not ",
    "insurance",
    "≥",
    "²",
    "\\",
    "9" * 9,
]


def random_plays(rng):
    plays = []
    for row in rng.sample([row for row in ROWS if row_total(row) < 21], rng.randint(3, 10)):
        moves = {"H": ["stand", "double", "surrender"], "S": ["stand", "double"], "P": ["split"]}
        up, index = rng.choice(UP_CARDS), rng.randint(-9, 9)
        plays.append(IndexPlay(row, up, rng.choice(moves[row[0]]), index))
    return plays


def words_of(play, rng, may_turn):
    """The play's parts. Turned, it says when to hit."""
    total = row_total(play.hand)
    card = total - 11 if play.hand[0] == "S" else play.hand[1].replace("T", "10")
    turned = may_turn and rng.random() < 0.3
    return {
        "hand": rng.choice(HANDS[play.hand[0]]).format(total=total, card=card),
        "up": rng.choice([VALUE_NAMES[play.up], {1: "Ace"}.get(play.up, str(play.up))]),
        "move": "hit" if turned else play.move,
        "other": play.move if turned else "hit",
        "count": rng.choice(LOW if turned else HIGH).format(play.index, play.index - 1),
    }


def as_sentences(plays, rng):
    form = rng.choice(SENTENCES)
    return "\n".join(form.format(**words_of(play, rng, "other" in form)) for play in plays)


def as_table(plays, rng):
    parts = [part for part in NAMES if part != "other" or rng.random() < 0.5]
    rng.shuffle(parts)
    rows = [words_of(play, rng, "other" in parts) for play in plays]
    header = [rng.choice(NAMES[part]) for part in parts]
    return rng.choice(WRITERS)([header, *([row[part] for part in parts] for row in rows)])


def as_matrices(plays, rng):
    rows = []
    for play in plays:
        cells = [f"{play.index}+" if up == play.up else "" for up in UP_CARDS]
        rows += [[play.move, *VALUE_NAMES.values()], [words_of(play, rng, False)["hand"], *cells]]
    return rng.choice(WRITERS)(rows)


@pytest.mark.slow
@pytest.mark.parametrize("write", [as_sentences, as_table, as_matrices])
def test_an_index_list_is_read_back(write, tmp_path, count=40):
    rng = random.Random(20)
    for _ in range(count):
        plays = random_plays(rng)
        text = rng.choice(["", "My indices\n\n", "# Trip notes\n"]) + write(plays, rng)
        encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16"])
        assert list(read_list(saved(tmp_path, text, encoding), len)) == plays, text


def random_chart(rng):
    """A real chart, with some of its hits, stands and doubles changed."""

    def changed(cell):
        return rng.choice(["H", "S", "Dh", "Ds"]) if rng.random() < 0.1 else cell[0]

    totals, pairs = rng.choice([S17, H17]).split("P2,")
    totals = re.sub(r"(?<=,)(H|S|Dh|Ds)(?=,.*\n(H1[013-5]|S1))", changed, totals)
    return f"{totals}P2,{pairs}"


@pytest.mark.slow
def test_a_chart_is_read_back(tmp_path, count=20):
    rng = random.Random(20)
    # A table of yes and no cannot say that 7,7 and hard 14 differ.
    names = ["one table", "shuffled", "headings", "side by side", "sideways", "a cell a line"]
    for _ in range(count):
        chart = random_chart(rng)
        text = rng.choice(WRITERS)(LAYOUTS[rng.choice(names)](chart))
        assert read(saved(tmp_path, text)).to_csv() == chart, text


def garbled(text, rng):
    for _ in range(rng.randint(1, 6)):
        start = rng.randrange(len(text) + 1)
        elsewhere = rng.randrange(len(text) + 1)
        new = rng.choice(["", rng.choice(SCRAPS), text[elsewhere : elsewhere + 12]])
        text = text[:start] + new + text[start + rng.choice([0, 1, 5]) :]
    return text


@pytest.mark.slow
def test_a_garbled_file_gives_a_result_or_a_refusal_that_names_it(tmp_path, count=100):
    rng = random.Random(20)
    samples = [text.replace("//", "\n") for text in LISTS_OF_SIX.values()]
    samples += [rng.choice(WRITERS)(LAYOUTS[name](H17)) for name in rng.sample(list(LAYOUTS), 12)]
    outcomes = set()
    for _ in range(count):
        path = saved(tmp_path, garbled(rng.choice(samples), rng))
        for reader in (read, lambda path: read_list(path, len)):
            try:
                reader(path)
                outcomes.add("read")
            except ValueError as error:
                # A slip of the reader's own, as in max([]), is a ValueError too.
                assert re.match(rf"{re.escape(repr(path))}[,: ]", str(error))
                assert not re.search(r"\(\)|unpack|literal|convert|not in (list|tuple)", str(error))
                outcomes.add("refused")
    assert outcomes == {"read", "refused"}
