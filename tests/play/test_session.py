"""What a session does with its ledger: whose hands it takes up, and whose chips it counts."""

import sys
from contextlib import closing

import pytest

from blackjack import read_cards
from blackjack.casino import Move, Rules
from blackjack.history import Answer, open_answer_store
from blackjack.play.ledger import MemoryLedger, open_ledger
from blackjack.play.options import Options
from blackjack.play.session import Session
from tests.history.test_ledger import free_chips
from tests.support import open_session, run_process


def cut_off_a_hand(**seating):
    options = Options(Rules(), bet=10, cards="5 5 5 5 5 5", **seating)
    with closing(Session(options, open_ledger(True, pytest.fail))) as session:
        session.deal()


@pytest.mark.parametrize(
    ("owners", "visitors", "is_offered"),
    [
        ({"names": ("Ada",)}, {"names": ("ADA",)}, True),
        ({"names": ("Ada",)}, {"names": ("Ben", "Ada")}, True),
        ({"names": ("Ada",)}, {"names": ("Cat",)}, False),
        ({"names": ("Ada",)}, {"players": 1}, False),
        ({"names": ("Ada",)}, {}, False),
        ({"names": ("Ada", "Ben")}, {"names": ("Ada",)}, False),
        ({"players": 1}, {"names": ("Ada",)}, False),
        ({"players": 2}, {"players": 1}, False),
        ({"players": 2}, {"players": 3}, True),
        ({"players": 2}, {}, True),
    ],
)
def test_a_cut_off_hand_is_offered_only_to_its_own_people(owners, visitors, is_offered):
    cut_off_a_hand(**owners)
    with closing(open_session(Options(Rules(), **visitors), pytest.fail)) as session:
        assert session.resume() == is_offered
        if not is_offered:
            with closing(open_session(Options(**owners), pytest.fail)) as own:
                assert own.resume()


def test_a_later_hand_is_offered_past_one_of_other_people(home):
    cut_off_a_hand(names=("Ada",))
    cut_off_a_hand(names=("Cat",))
    with closing(open_session(Options(names=("Cat",)), pytest.fail)) as session:
        assert session.resume()
        assert session.names == ["Cat"]
    assert free_chips(home) == {"Ada": 990, "Cat": 990}


def test_after_one_persons_hand_all_who_came_sit_down():
    cut_off_a_hand(names=("Ada",))
    with closing(open_session(Options(names=("Ben", "Ada")), pytest.fail)) as session:
        assert session.resume()
        session.stand_all()
        session.deal()
        assert session.names == ["Ben", "Ada"]


def test_a_hand_that_is_left_for_other_names_waits_for_its_owner():
    with closing(open_session(Options(Rules(), names=("Ada",), bet=10), pytest.fail)) as session:
        session.table._chosen_cards = read_cards("5 5 5 5", 6)
        session.deal()
        session.change(names=("Cat",))
        assert not session.resume()
        session.change(names=("Ada",))
        assert session.resume()


def test_each_person_has_their_own_profit():
    options = Options(Rules(), names=("Ada", "Ben"), bet=10, cards="T T T T 8 9")
    session = Session(options, MemoryLedger())
    session.deal()
    assert session.profits == {"Ada": 0, "Ben": 0}
    session.apply(Move.STAND)
    session.apply(Move.STAND)
    assert session.profits == {"Ada": 10, "Ben": -10}


def test_opening_a_ledger_loads_no_store():
    code = (
        "import sys; from blackjack.ui.cli import main; main();"
        "sys.exit(bool({'sqlite3', 'blackjack.history'} & set(sys.modules)))"
    )
    result = run_process("--plain", "e", command=[sys.executable, "-c", code])
    assert (result.status, "Play a game" in result.out) == (0, True)


@pytest.mark.parametrize("saves", [False, True])
def test_both_answer_stores_keep_missed_hands_until_they_are_learnt(saves, home):
    with closing(open_answer_store(saves, "Ada", Rules(), pytest.fail)) as answer_store:
        answer_store.note_streak(("A7", 9), 0)
        answer_store.note_streak(("A7", 9), 1)
        answer_store.note_streak(("T6", 10), 0)
        answer_store.note_streak(("T6", 10), None)
        answer_store.note_answer(Answer("count", None, None, True))
        assert (answer_store.missed_hands(), answer_store.mistakes_in_play()) == (
            {("A7", 9): 1},
            [],
        )
    assert home.exists() == saves
