"""Words beside a list's plays are understood, or refuse the file. They never change a play."""

import random
import re

import pytest

from tests.strategy.writing import read_plays

PLAYS = {
    "insurance,A,insure,3,above": ("Insurance", "take", "+3"),
    "H16,T,stand,0,above": ("16 vs 10", "stand", "0"),
    "PT,6,split,4,above": ("10,10 vs 6", "split", "+4"),
    "H13,2,stand,-1,above": ("13 vs 2", "stand", "-1"),
    "S19,6,double,1,above": ("A,8 vs 6", "double", "+1"),
    "H14,T,surrender,3,above": ("14 vs 10", "surrender", "+3"),
}
INSURE, STAND_16, SPLIT_TENS, STAND_13, *_ = PLAYS
TABLE = "|Hand|Move|Count|//|-|-|-|//"


@pytest.mark.parametrize(
    ("text", "play"),
    [
        ("## Against an ace//- Normal: never insure//- Index: insure at +3 or more", INSURE),
        ("## Insurance//Basic: don't take it//Deviation: take it at +3", INSURE),
        ("Insurance//Default: no//Index: +3", INSURE),
        ("Never take insurance//Take insurance at +3 or more", INSURE),
        ("Never insure, but take insurance at +3 or more", INSURE),
        ("Never insure unless the count is +3 or more", INSURE),
        ("Insurance: normally never; take at +3 or more", INSURE),
        ("Insurance: take at +3 or more, never below that", INSURE),
        ("## Tens//- Normal: never split tens//- Index: split 10,10 vs 6 at +4", SPLIT_TENS),
        ("### 10,10 vs 6//- Usually: don't split//- Count: split at +4 or more", SPLIT_TENS),
        ("### 16 vs 10//- Normal: hit//- Index: stand at 0 or more", STAND_16),
        ("### 13 vs 2//- Normal: stand//- Index: hit below -1", STAND_13),
        (TABLE + "|16 vs 10|Stand (under 0: hit)|>= 0|", STAND_16),
        (TABLE + "|16 vs 10|Stand (hit if negative)|0+|", STAND_16),
        (TABLE + "|16 vs 10|Stand|>= 0 (hit below 0)|", STAND_16),
        (TABLE + "|16 vs 10|Stand at 0 or more, hit at -1 or less|>= 0|", STAND_16),
        (TABLE + "|13 vs 2|Stand from -1 up; hit under it|>= -1|", STAND_13),
        (TABLE + "|13 vs 2|Hit (stand from -1 upwards)|< -1|", STAND_13),
        (TABLE + "|13 vs 2|Stand|>= -1 (unless it is under)|", STAND_13),
        (TABLE + "|13 vs 2|Stand unless below -1|>= -1|", STAND_13),
        (TABLE + "|13 vs 2|Stand|>= -1 (not if it is lower)|", STAND_13),
        (TABLE + "|Insurance|Take (under +3: decline)|>= +3|", INSURE),
        ("16 vs 10: stand (under 0: hit) at 0 or more", STAND_16),
        ("16 vs 10: stand at 0 or more; below that, hit", STAND_16),
        ("13 vs 2: stand unless the count is below -1", STAND_13),
        ("13 vs 2: stand at -1 or more unless it drops below that", STAND_13),
        (TABLE + "|16 vs 10|Stand if no surrender|>= 0|", STAND_16),
        (TABLE + "|16 vs 10|Stand (no surrender)|>= 0|", STAND_16),
        (TABLE + "|16 vs 10|Stand when surrender isn't offered|>= 0|", STAND_16),
        (TABLE + "|16 vs 10 (if you cannot surrender)|Stand|>= 0|", STAND_16),
        ("16 vs 10: stand at 0 or more unless you can surrender", STAND_16),
        ("16 vs 10: if surrender is not available, stand at 0 or more", STAND_16),
        ("16 vs 10: stand at 0+ (+1 with H17)", STAND_16),
        ("16 vs 10: stand at 0+ (S17 only)", STAND_16),
        ("16 vs 10: stand at 0+ (the #1 play, with over 20% of the gain)", STAND_16),
        ("16 vs 10: stand at 0+//Under H17, A8v6 double becomes basic strategy.", STAND_16),
        ("16 vs 10: stand at 0+//Note: if the dealer hits soft 17, double 11 vs A.", STAND_16),
        ("16 vs 10: stand at 0+//Splitting 10,10 vs 6 tends to draw attention.", STAND_16),
        ("16 vs 10: stand at 0+//Of these, 16 vs 10 comes up most often.", STAND_16),
        ("16 vs 10: stand at 0+//In single deck, insurance is worth taking at +2.", STAND_16),
        ("16 vs 10: stand at 0+//Insurance pays 2 to 1.//Never split 5s.", STAND_16),
        ("16 vs 10: stand at 0+//From Blackjack Attack, 3rd ed., 2005, p. 213.", STAND_16),
        ("16 vs 10: stand w/o surrender at 0+ (always with H17)", STAND_16),
        ("13 vs 2: hit at -2, or anything smaller", STAND_13),
        ("Stand on these hands below://16 vs 10: 0", STAND_16),
        ("Bet more when the count is over 0.//16 vs 10: stand at 0", STAND_16),
        ("17 vs A: stand instead of surrender at +2 or more", "H17,A,surrender,2,below"),
    ],
)
def test_words_around_a_play_are_understood(text, play, tmp_path):
    assert read_plays(tmp_path, text)[0] == [play]


@pytest.mark.parametrize("mark", [" · ", " • ", "; ", ", ", " | ", " / ", "   "])
@pytest.mark.parametrize("heading", ["Stand from the index up:", "Stand at or above the index"])
def test_several_plays_on_a_line_under_a_heading(heading, mark, tmp_path):
    text = f"Insurance: take at +3//{heading}//16v10 at 0{mark}13v2 at -1//TT vs 6: split at +4"
    assert read_plays(tmp_path, text)[0] == [INSURE, STAND_16, STAND_13, SPLIT_TENS]


@pytest.mark.parametrize(
    "words",
    [
        *("Same vs 9.", "Likewise 15 vs 10", "Only with three or more cards.", "But not vs a jack"),
        *("Add 1 to every index.", "The plays above are for H17 only.", "Ignore the line above."),
        *("Do the opposite.", "Ditto for the ace", "Do the same against a 9", "Also vs 9"),
        *("Against an ace too.", "It is the other way round late in the shoe."),
    ],
)
def test_a_line_about_an_earlier_play_refuses_the_file(words, tmp_path):
    with pytest.raises(ValueError, match=f"line 2: .*{re.escape(words)}"):
        read_plays(tmp_path, f"16 vs 10: stand at 0+//{words}//13 vs 2: stand at -1 or more")


def test_a_remark_that_repeats_its_play_refuses_the_file(tmp_path):
    with pytest.raises(ValueError, match="'ditto for the ace' is not understood"):
        read_plays(tmp_path, "16 vs 10: stand at 0+. Ditto for the ace")


@pytest.mark.parametrize("mark", [" · ", " • ", "; ", ", ", " | ", " / ", "   "])
def test_a_hand_with_no_index_does_not_take_the_next_ones(mark, tmp_path):
    lines = [["16v10 at 0", "15v10", "13v2 at -1"]]
    if mark != ", ":  # Before the line's only index, a comma lists the hands that share it.
        lines.append(["15v10", "13v2 at -1"])
    for plays in lines:
        with pytest.raises(ValueError, match="line 2: a play has one index, not 0"):
            read_plays(tmp_path, f"Stand from the index up://{mark.join(plays)}")


def test_tables_side_by_side(tmp_path):
    text = "|Hand|Move|Count|Hand|Move|Count|//|16 vs 10|Stand|0+|TT vs 6|Split|4+|"
    assert read_plays(tmp_path, text)[0] == [STAND_16, SPLIT_TENS]


def test_a_remark_for_this_table_is_not_passed_over(tmp_path):
    with pytest.raises(ValueError, match=r"'\+1 with h17' is not understood"):
        read_plays(tmp_path, "16 vs 10: stand at 0+ (+1 with H17)", rules="6D H17")
    text = "16 vs 10: stand at 0+//With H17://16 vs A: stand at 3+"
    assert read_plays(tmp_path, text, rules="6D H17")[0] == [STAND_16, "H16,A,stand,3,above"]


LAYOUTS = {
    "{0}: {1} at {2} or more{remark}": "",
    "- {1} {0} at {2}{remark}": "## Plays",
    "TC >= {2}: {1} {0}{remark}": "My list",
    "| {0} | {1}{remark} | >= {2} |": "| Hand | Move | Count |",
    "| {0} | {1} | {2}{remark} |": "| Hand | Move | Count |",
    "{0}\t{1}\t{2}+\t{remark}": "Hand\tMove\tCount\tNotes",
}
MARKS = [" ({})", ", {}", " - {}", "; {}", ". {}", " [{}]"]
NEGATIONS = ["never", "not", "don't", "no", "avoid", "unless", "except", "normally never"]
LEADS = ["Normal: ", "Note: ", "Basic: ", "Index: ", "- ", "## ", "", "", ""]
# None of these is a whole play, so none may add one.
WORDS = [
    *("hit", "stand", "double", "split", "surrender", "insure", "take it", "below", "above"),
    *("always", "otherwise hit", "soft hands are odd", "with H17", "with 3 cards", "if tired"),
    *("a close call", "see below", "the plays below", "over time", "good luck", "at low counts"),
]
# These limit a play or take it back, so to read the list without them is a misreading too.
LIMITS = ["only with 3 cards", "H17 only", "not with S17", "never", "+2 with S17", "ignore this"]


def listed(layout, remarks=()):
    lines = [layout.format(*parts, remark="") for parts in PLAYS.values()]
    for place, remark in remarks:
        lines[place] = layout.format(*list(PLAYS.values())[place], remark=remark)
    return [LAYOUTS[layout], *lines]


def with_words_added(rng):
    layout, words = rng.choice(list(LAYOUTS)), rng.choice(WORDS)
    if rng.random() < 0.5:
        words = rng.choice([f"{rng.choice(NEGATIONS)} {words}", rng.choice(NEGATIONS)])
    # Beside a bare index, "below" is no remark, but the play's own side.
    is_its_side = words.split()[-1] in ("below", "above") and re.search(r"(at|\|) \{2\}\{", layout)
    if rng.random() < 0.5 and not is_its_side:
        return listed(layout, [(rng.randrange(len(PLAYS)), rng.choice(MARKS).format(words))])
    lines = listed(layout)
    lines.insert(rng.randint(0, len(lines)), rng.choice(LEADS) + words + rng.choice(["", ".", ":"]))
    return lines


@pytest.mark.slow
def test_added_words_never_change_a_play_in_silence(tmp_path, count=300):
    rng, outcomes = random.Random(30), []
    for _ in range(count):
        text = "//".join(with_words_added(rng))
        try:
            plays, notes = read_plays(tmp_path, text)
        except ValueError as error:
            assert re.search(r"line \d+: .*['\"]", str(error)), text
            outcomes.append("refused")
            continue
        is_for_another_table = "with H17" in text and "H17 were left out" in " ".join(notes)
        assert plays == list(PLAYS)[: len(plays) if is_for_another_table else None], text
        outcomes.append("read")
    assert outcomes.count("read") > count / 3  # Refusing everything would pass the rest.


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_limit_on_a_play_refuses_the_file(layout, tmp_path):
    rng = random.Random(30)
    for limit in LIMITS:
        remark = rng.randrange(len(PLAYS)), rng.choice(MARKS).format(limit)
        with pytest.raises(ValueError, match=re.escape(limit)):
            read_plays(tmp_path, "//".join(listed(layout, [remark])))
