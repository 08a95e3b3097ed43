import pytest
from openpyxl import Workbook

from blackjack.strategy.chart import ROWS
from blackjack.strategy.indices import plays_to_csv
from tests.strategy.writing import read_list, saved
from tests.support import DATA, assert_refused, run

HEADER = "hand,up,move,index,side\n"
PLAYS = "insurance,A,insure,3,above|H16,T,stand,0,above|PT,5,split,5,above|H13,2,stand,-1,above"


@pytest.fixture
def read(tmp_path):
    def read(text, assume=lambda text: None):
        path = tmp_path / "plays.txt"
        path.write_text(text.replace("//", "\n"), "utf-8")
        return "|".join(plays_to_csv(read_list(str(path), assume)).splitlines()[1:])

    return read


def test_the_written_form_is_read_back_with_nothing_assumed():
    path = DATA / "indices-hi-lo.csv"
    assert plays_to_csv(read_list(str(path), pytest.fail)) == path.read_text()


def test_every_row_is_read_back_with_nothing_assumed(read):
    plays = [f"{row},T,stand,1,above" for row in ROWS]  # H17 and S17 are also rules of the table.
    assert read(HEADER + "//".join(plays), pytest.fail) == "|".join(plays)


@pytest.mark.parametrize(
    "text",
    [
        PLAYS.replace("|", "//"),
        PLAYS.replace("|", "//").replace(",", " "),
        "3;insure;A;insurance//0;stand;T;H16//+5;split;5;PT//\N{MINUS SIGN}1;stand;2;H13",
        "My indices for 6 decks//TC;Action;Dealer;Player hand;Notes//+3;Insurance;A;;the best//"
        "0;S;10;16;//5;P;5;10,10;draws heat//-1;Stand;2;13;",
        "| # | Play | Basic | Deviation | Index |//|-|-|-|-|-|//"
        "| 1 | Insurance | No | Take | +3 |//"
        "| 2 | 16 vs. 10 | Hit | Stand | 0 |//| 3 | 10,10 v 5 | Stand | Split | \u2265 +5 |//"
        "| 4 | 13 vs 2 | Stand | Hit | < -1 |",
        "Illustrious 18//1. Insurance at +3//2. 16 vs 10: stand at 0 or higher//"
        "3. 10,10 vs 5: split at 5+//4. 13 vs 2: hit below -1",
        "insurance >= 3//16v10 stand >=0//TT v 5 split > 4//13 against 2 hit at -2 or less",
        HEADER + "insurance,,,3,//16,10,hit,0,below//10,10,5,split,5,>=//13,2,stand,-1.0,above",
        "type,total,upcard,action,TC >=//insurance,,11,,3//hard,16,10,stand,0//pair,10,5,split,5//"
        "hard,13,2,stand,-1",
        "Insurance,3//16 vs 10,stand,0//20 vs 5,split,5//13 vs 2,don't stand,below -1",
    ],
)
def test_plays_as_people_write_them(read, text):
    assert read(text) == PLAYS


def test_a_workbook(tmp_path):
    book = Workbook()
    book.active.title = "Soft totals"
    for row in (["Index", "Hand", "Up card", "Move"], [1, 19, 6, "Double"]):
        book.active.append(row)
    book.create_sheet("Surrender").append(["15 vs 9", 2])
    book.save(tmp_path / "plays.xlsx")
    plays = read_list(str(tmp_path / "plays.xlsx"), lambda text: None)
    assert plays_to_csv(plays) == HEADER + "S19,6,double,1,above\nH15,9,surrender,2,above\n"


@pytest.mark.parametrize(
    ("text", "plays", "assumption"),
    [
        ("H16,T,stand,0", "H16,T,stand,0,above", "no side"),
        ("9,2,double,3,above", "H9,2,double,3,above", "in the order hand, up, index"),
        ("11 vs A hit below 1", "H11,A,double,1,above", "taken to double"),
        ("4,4 vs 5 hit below -1", "P4,5,split,-1,above", "taken to split"),
        ("A7 vs A stand below 1", "S18,A,stand,1,below", "taken to hit"),
        ("A8 vs 6 stand below 1", "S19,6,double,1,above", "taken to double"),
    ],
)
def test_what_is_assumed_is_said(read, text, plays, assumption):
    said = []
    assert read(text, said.append) == plays
    assert len(said) == 1
    assert "line 1: " in said[0]
    assert assumption in said[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("H1G,T,stand,0,above", "'H1G' is not a hand"),
        ("H15,X,stand,0,above", "'X' is not a dealer's card"),
        ("H15,T,stnad,0,above", "stnad.* is not understood"),
        ("H15,T,,0,above", "names one move"),
        ("H15,T,stand,,above", "one index"),
        ("H15,T,stand,1.5,above", "'1.5' is not a whole number"),
        ("H15,T,stand,100,above", "from -99 to 99"),
        ("H15,T,stand,>=1,below", "two sides"),
        ("H15,T,stand,0-,", "'0-' may mean"),
        ("H15,T,hit,4,", "which side"),
        ("H15,T,split,4,above", "no pair"),
        ("10,5,split,5,above", "which pair"),
        ("S18,3,hit,0,below", "stand or double"),
        ("insurance,T,insure,3,above", "only against an ace"),
        ("16,10,hit,1,below", "another index to stand in .*line 2"),
    ],
)
def test_a_faulty_line_is_refused(read, line, cause):
    with pytest.raises(ValueError, match=f"line 3: .*{cause}"):
        read(f"{HEADER}H16,T,stand,0,above//{line}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER, "has no index play"),
        ("hand,up,move,S17,H17//H11,A,double,1,0", "not told apart"),
        ("hand,up,move,index,TC//H11,A,double,1,0", "two columns give the index"),
        ("16,10,hit,stand,0", "two columns could give the move"),
        ("16 vs 10,hit,stand,0", "line 1: a play has one index"),
        ((DATA / "chart-6d-s17.csv").read_text(), "has no index play"),
    ],
)
def test_a_file_that_needs_a_guess_is_refused(read, text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "Zen indices\n16 vs 10: stand at 0 or more",
        "hand,up,move,running count\n16,10,stand,0",
        HEADER + "H16,T,stand,-8,above\ninsurance,A,insure,23,above\nH12,3,stand,21,above",
    ],
)
@pytest.mark.parametrize(
    "command", ["simulate --rounds 1", "plan --money 9000 --limits 10-100", "drill", "--no-save"]
)
def test_a_list_that_seems_to_be_for_another_count_needs_its_count_named(text, command, tmp_path):
    result = run(f"{command} --rules casino --indices {saved(tmp_path, text)}")
    assert_refused(result, "such as --count ko", "give --count hi-lo")


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Fab 4\n14 vs 10: +3", "H14,T,surrender,3,above"),
        ("16 vs 10: stand at 0+ (surrender first)", "H16,T,stand,0,above"),
    ],
)
def test_words_that_every_counter_knows(tmp_path, text, row):
    (tmp_path / "mine.txt").write_text(text)
    assert run(f"indices --csv --indices {tmp_path / 'mine.txt'}").out.splitlines()[1:] == [row]
