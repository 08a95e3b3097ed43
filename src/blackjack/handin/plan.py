"""The report's test plan.

Each prediction, and each line that would bear it out, is worked out from the assignment and never
taken from a run.
"""

from blackjack.handin import quoting as quote
from blackjack.handin.trials import Case, Setup

RANDOM_GAMES = 200


def _game(players: int, cards: str, answers: str, roll: int = 0) -> Setup:
    """One game. The cards go to each player and the dealer, twice, and then to whoever draws."""
    return Setup(["--dealer-draws", str(roll), "--cards", cards], f"play {players} {answers} exit")


def _asked(player: int, total: int | str, answer: str) -> str:
    return f"Player {player}, you have {total}. [d]raw or [h]old: {answer}"


SAMPLE = _game(players=2, cards="AS 10D KC 8H 6C 4S 9H 3S", answers="hold draw deck", roll=1)

CASES = (
    # The questions and the display.
    Case(
        points="4",
        situation="The first answer is exit.",
        predicted="It ends with no game.",
        setup=Setup(options=[], answers="exit"),
        quotes=[quote.lines_with("Play a game", "How many", "Thanks")],
        expected=["Play a game of Blackjack? [p]lay or [e]xit: exit", "Thanks for playing."],
    ),
    Case(
        points="2, 5, 8",
        situation=(
            'The number of players is given as 0, 5 and 4, and a move as "maybe". Player 4 has '
            "two 5s."
        ),
        predicted='0, 5 and "maybe" are refused. Four players are dealt in.',
        setup=_game(players=0, cards="2S 3S 4S 5S 6S 2H 3H 4H 5H 6H", answers="5 4 maybe h h h h"),
        quotes=[quote.lines_with("not an answer", "Player 4 holds", "Player 5")],
        expected=[
            "'0' is not an answer: type 1, 2, 3, 4, e, ? or q.",
            "'5' is not an answer: type 1, 2, 3, 4, e, ? or q.",
            "'maybe' is not an answer: type d, h, ? or q.",
            "Player 4 holds on 10.",
        ],
    ),
    Case(
        points="1, 1a, 2a, 6",
        situation="The dealer gets K♣ 4♠, Player 1 A♠ 7♥ and Player 2 5♦ 9♣.",
        predicted="All cards show with their suits, except the dealer's king.",
        setup=_game(players=2, cards="AS 5D KC 7H 9C 4S", answers="hold hold"),
        quotes=[quote.first_table],
        expected=["Dealer  ??  4♠", "Player 1  A♠  7♥  18", "Player 2  5♦  9♣  14"],
    ),
    Case(
        points="1d, 12",
        situation="The dealer has a king and 9. Player 1 has 2 and 3, draws a 4, and holds.",
        predicted=(
            "A table follows the deal and each round. Only the third shows the dealer's king "
            "and total."
        ),
        setup=_game(players=1, cards="2S KC 3S 9C 4S", answers="draw hold"),
        quotes=[quote.every_table],
        expected=[
            "Dealer  ??  9♣",
            "Player 1  2♠  3♠  5",
            "Dealer  ??  9♣",
            "Player 1  2♠  3♠  4♠  9",
            "Dealer  K♣  9♣  19",
            "Player 1  2♠  3♠  4♠  9  lose",
        ],
    ),
    # The deck.
    Case(
        points="3a, 3b, 3c, 3e, 3i",
        situation=(
            "The dealer gets 2♦ A♠. Players 1 to 4 get 3♦ K♠, 2♥ A♣, 3♥ K♣ and 4♦ Q♠. The array "
            "is shown."
        ),
        predicted=(
            "4 rows of 13. Elements [0][0] and [3][12] hold 0, each player's two hold that "
            "number, and 42 are spaces."
        ),
        setup=_game(players=4, cards="3D 2H 3H 4D 2D KS AC KC QS AS", answers="h h h h deck"),
        quotes=[quote.array_rows],
        expected=[
            "0 diamonds [0][1][4][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ]",
            "1 hearts   [2][3][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ]",
            "2 clubs    [ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][3][2]",
            "3 spades   [ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][4][1][0]",
        ],
    ),
    Case(
        points="1c, 3, 3d, 3i, 3j, 7",
        situation=(
            f"Four players play {RANDOM_GAMES} random games, and always hold. Each game prints "
            "its array."
        ),
        predicted=(
            "Every card and every roll comes up, and no card twice in a game. Each array marks "
            "only that game's cards. The score adds up."
        ),
        setup=Setup(
            options=["--games", str(RANDOM_GAMES), "--players", "4", "--show-deck"],
            answers="h",
            repeats=4 * RANDOM_GAMES,
        ),
        quotes=[quote.cards_seen, quote.rolls, quote.arrays_agree, quote.score_agrees],
        expected=[
            "(52 different cards came up, with 0 repeats in a game.)",
            "(The rolls were 0, 1, 2, 3.)",
            f"({RANDOM_GAMES} arrays matched the cards in the hands.)",
            "(4 of 4 players' scores matched their results.)",
        ],
    ),
    # The values of the cards.
    Case(
        points="3f",
        situation=(
            "The dealer has 10 and 9. Players have 2 and 3, 4 and 5, and 6 and 7 with a drawn 8."
        ),
        predicted="The totals are 19, 5, 9 and 21.",
        setup=_game(players=3, cards="2S 4S 6S 10S 3S 5S 7S 9S 8S", answers="hold hold draw hold"),
        quotes=[quote.final_table],
        expected=[
            "Dealer  10♠  9♠  19",
            "Player 1  2♠  3♠  5  lose",
            "Player 2  4♠  5♠  9  lose",
            "Player 3  6♠  7♠  8♠  21  win",
        ],
    ),
    Case(
        points="3g",
        situation="The dealer has a jack and 2. Players have a queen and 3, and a king and 4.",
        predicted="The totals are 12, 13 and 14.",
        setup=_game(players=2, cards="QH KH JH 3H 4H 2H", answers="hold hold"),
        quotes=[quote.final_table],
        expected=["Dealer  J♥  2♥  12", "Player 1  Q♥  3♥  13  win", "Player 2  K♥  4♥  14  win"],
    ),
    Case(
        points="3h",
        situation="The dealer has an ace and 10, and Player 1 an ace and a king.",
        predicted="Each ace is 11, so both have 21.",
        setup=_game(players=1, cards="AS AD KS 10D", answers="hold"),
        quotes=[quote.final_table],
        expected=["Dealer  A♦  10♦  21", "Player 1  A♠  K♠  21  push"],
    ),
    Case(
        points="3h",
        situation="The dealer has an ace and 7, and draws a 4. Player 1 has an ace, 5 and 6.",
        predicted="An 11 would make 22, so each ace is 1 and both have 12.",
        setup=_game(players=1, cards="AS AD 5S 7D 6S 4D", answers="draw hold", roll=1),
        quotes=[quote.final_table],
        expected=["Dealer  A♦  7♦  4♦  12", "Player 1  A♠  5♠  6♠  12  push"],
    ),
    Case(
        points="3h",
        situation="Player 1 has two aces, draws the other two, and holds.",
        predicted="Only one ace is 11: the totals are 12, 13 and 14.",
        setup=_game(players=1, cards="AS 6D AH 7D AC AD", answers="draw draw hold"),
        quotes=[quote.lines_with("[d]raw")],
        expected=[
            _asked(1, "soft 12", "draw"),
            _asked(1, "soft 13", "draw"),
            _asked(1, "soft 14", "hold"),
        ],
    ),
    # The dealer's draws.
    Case(
        points="1c, 7",
        situation="The dealer has 2 and 2, and rolls 0. Player 1 has 17.",
        predicted="The dealer stays on 4.",
        setup=_game(players=1, cards="10S 2D 7S 2H", answers="hold"),
        quotes=[quote.dealers_turn, quote.results],
        expected=["The dealer turns over 2♦ and has 4.", "Player 1 wins: 17 beats the dealer's 4."],
    ),
    Case(
        points="1b, 7, 9",
        situation="The dealer has 10 and 2, and rolls 3. The next cards are 4, 5 and 3.",
        predicted="The dealer draws all three, since 21 is not a bust.",
        setup=_game(players=1, cards="9S 10D 9H 2D 4D 5D 3D", answers="hold", roll=3),
        quotes=[quote.dealers_turn],
        expected=[
            "The dealer turns over 10♦ and has 12.",
            "The dealer draws 4♦ and has 16.",
            "The dealer draws 5♦ and has 21.",
            "The dealer draws 3♦ and has 24: bust.",
        ],
    ),
    Case(
        points="1c, 9",
        situation="The dealer has 16, rolls 3, and draws a 6. Players hold on 21 and 5.",
        predicted="The dealer is bust with 22, and draws no more. Both players win.",
        setup=_game(players=2, cards="AS 2S 9D KS 3S 7D 6D", answers="hold hold", roll=3),
        quotes=[quote.final_table, quote.results],
        expected=[
            "Dealer  9♦  7♦  6♦  22  bust",
            "Player 1  A♠  K♠  21  win",
            "Player 2  2♠  3♠  5  win",
            "Player 1 wins: the dealer busts (22).",
            "Player 2 wins: the dealer busts (22).",
        ],
    ),
    # The players' turns.
    Case(
        points="8, 9",
        situation="Two players have 16. Player 1 draws a 6, and Player 2 a 5.",
        predicted="Player 1 is bust with 22, and is not asked again. Player 2, on 21, is asked.",
        setup=_game(players=2, cards="10S 9H KD 6S 7H 8D 6C 5H", answers="draw draw hold"),
        quotes=[quote.lines_with("[d]raw", ": bust.")],
        expected=[
            _asked(1, 16, "draw"),
            "Player 1 draws 6♣ and has 22: bust.",
            _asked(2, 16, "draw"),
            _asked(2, 21, "hold"),
        ],
    ),
    Case(
        points="2, 10",
        situation="Player 1 holds on 18. Player 2 has 5, draws a 4, and holds.",
        predicted="Player 1 is not asked in round 2.",
        setup=_game(players=2, cards="10S 2H 9D 8S 3H 9C 4H", answers="hold draw hold"),
        quotes=[quote.lines_with("[d]raw")],
        expected=[_asked(1, 18, "hold"), _asked(2, 5, "draw"), _asked(2, 9, "hold")],
    ),
    # The end of a game, and its results.
    Case(
        points="11",
        situation="Three players hold at once, on 19, 18 and 17. The dealer has 18.",
        predicted="The game ends with a win, a push and a loss.",
        setup=_game(players=3, cards="KS QH JC 10D 9S 8H 7C 8D", answers="hold hold hold"),
        quotes=[quote.results],
        expected=[
            "Player 1 wins: 19 beats the dealer's 18.",
            "Player 2 pushes: both have 18.",
            "Player 3 loses: the dealer's 18 beats 17.",
        ],
    ),
    Case(
        points="11a",
        situation="Two players and the dealer have 16 each, and each draws a king.",
        predicted="All are bust with 26. The game ends, and both players lose.",
        setup=_game(players=2, cards="10S 10H 10D 6S 6H 6D KS KH KD", answers="draw draw", roll=1),
        quotes=[quote.final_table],
        expected=[
            "Dealer  10♦  6♦  K♦  26  bust",
            "Player 1  10♠  6♠  K♠  26  lose",
            "Player 2  10♥  6♥  K♥  26  lose",
        ],
    ),
    Case(
        points="11b",
        situation=(
            "Player 1 has 4, and draws a 3 in each round. Player 2 has 8, and draws a 2, a 5 and "
            "a 6. Player 3 holds."
        ),
        predicted=(
            "Play goes on at four cards. Round 3 is finished, and the game then ends at five "
            "cards, with nobody bust."
        ),
        setup=_game(
            players=3,
            cards="2S 4S KS 9D 2H 4H 9S 8D 3S 2C 3H 5C 3C 6C",
            answers="draw draw hold draw draw draw draw",
        ),
        quotes=[quote.lines_with("five cards"), quote.results],
        expected=[
            "Player 1 draws 3♣ and has 13: five cards, the limit.",
            "Player 2 draws 6♣ and has 21: five cards, the limit.",
            "Player 1 loses: the dealer's 17 beats 13.",
            "Player 2 wins: 21 beats the dealer's 17.",
            "Player 3 wins: 19 beats the dealer's 17.",
        ],
    ),
    Case(
        points="11c",
        situation=(
            "Player 1 holds on 20. Player 2 has 16, and draws a 6. The dealer has 16, and draws "
            "a 5."
        ),
        predicted="A hold and a bust end the game. The dealer's 21 wins.",
        setup=_game(players=2, cards="KS 9H 9D QS 7H 7D 6H 5D", answers="hold draw", roll=1),
        quotes=[quote.results],
        expected=["Player 1 loses: the dealer's 21 beats 20.", "Player 2 loses: bust with 22."],
    ),
)
