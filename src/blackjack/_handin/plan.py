"""The report's test plan. Each prediction is worked out from the assignment, never from a run."""

from blackjack._handin import observing as see
from blackjack._handin.trials import Case, Setup

RANDOM_GAMES = 200


def _game(players: int, cards: str, answers: str, roll: int = 0) -> Setup:
    """One game. The cards go to each player and the dealer, twice, and then to whoever draws."""
    return Setup(["--dealer-draws", str(roll), "--cards", cards], f"play {players} {answers} exit")


SAMPLE = _game(
    players=2, cards="AS 10D KC 5H 6C 4S 3D 9H 3S", answers="draw draw hold deck", roll=1
)

CASES = (
    # The questions and the display.
    Case(
        points="4",
        situation="The program is started, and the answer is exit.",
        predicted="Asks play or exit, and ends.",
        setup=Setup(options=[], answers="exit"),
        observers=[see.questions],
    ),
    Case(
        points="4, 5",
        situation="One game is played with one player, who holds. Then the answer is exit.",
        predicted=(
            "Asks play or exit, then how many players, then draw or hold, then play or exit, and "
            "ends."
        ),
        setup=Setup(options=[], answers="play 1 hold exit"),
        observers=[see.questions],
    ),
    Case(
        points="2, 5, 8",
        situation=(
            'The number of players is given as 0, then 5, then 4. Player 1 answers "maybe" to '
            "draw or hold."
        ),
        predicted='Refuses "0", "5" and "maybe", and asks again.\nDeals to 4 players.',
        setup=Setup(options=[], answers="play 0 5 4 maybe hold hold hold hold exit"),
        observers=[see.refusals, see.seats],
    ),
    Case(
        points="1, 1a, 2a, 6",
        situation="The dealer gets K♣ 4♠.\nPlayer 1 gets A♠ 7♥.\nPlayer 2 gets 5♦ 9♣.",
        predicted="Dealer shows ?? 4♠.\nPlayer 1 shows A♠ 7♥.\nPlayer 2 shows 5♦ 9♣.",
        setup=_game(players=2, cards="AS 5D KC 7H 9C 4S", answers="hold hold"),
        observers=[see.deal],
    ),
    Case(
        points="1d, 12",
        situation=(
            "The dealer's first card is K♣. Player 1 draws in two rounds, and holds in the third."
        ),
        predicted=(
            "4 displays show Player 1 with 2, 3, 4 and 4 cards.\n"
            "The dealer turns over K♣. It is in display 4 only, and the dealer's total in "
            "display 4 only."
        ),
        setup=_game(players=1, cards="2 KC 3 9 4 5", answers="draw draw hold"),
        observers=[see.displays, see.hidden_card],
    ),
    # The deck.
    Case(
        points="3a, 3b",
        situation="The array is shown after a game in which four cards were dealt.",
        predicted="4 rows of 13 elements, of which 48 are still spaces.",
        setup=_game(players=1, cards="10 9 8 7", answers="hold deck"),
        observers=[see.array_shape],
    ),
    Case(
        points="3c, 3e, 3i",
        situation=(
            "The dealer gets 2♦ A♠.\n"
            "Player 1 gets 3♦ K♠.\n"
            "Player 2 gets 4♥ Q♣.\n"
            "Player 3 gets 5♥ J♣.\n"
            "Player 4 gets 6♦ 10♠."
        ),
        predicted=(
            "[0][0] and [3][12] hold 0.\n"
            "[0][1] and [3][11] hold 1.\n"
            "[1][2] and [2][10] hold 2.\n"
            "[1][3] and [2][9] hold 3.\n"
            "[0][4] and [3][8] hold 4."
        ),
        setup=_game(
            players=4, cards="3D 4H 5H 6D 2D KS QC JC 10S AS", answers="hold hold hold hold deck"
        ),
        observers=[see.array_owners],
    ),
    Case(
        points="1c, 3, 3d, 3i, 3j, 7",
        situation=(
            f"Four players play {RANDOM_GAMES} random games, and always hold. After each game the "
            "array is compared with the hands, element by element."
        ),
        predicted=(
            "52 different cards are seen, and none twice in a game.\n"
            f"In {RANDOM_GAMES} games each card's element holds its owner, and all others are "
            "spaces.\n"
            "The rolls seen are 0, 1, 2 and 3.\n"
            "The score agrees with the results."
        ),
        setup=Setup(
            options=["--games", str(RANDOM_GAMES), "--players", "4", "--show-deck"],
            answers="h",
            repeats=4 * RANDOM_GAMES,
        ),
        observers=[see.cards_seen, see.arrays_agree, see.rolls, see.score],
    ),
    # The values of the cards.
    Case(
        points="3f",
        situation=(
            "The dealer has 10 and 9.\n"
            "Player 1 has 2 and 3.\n"
            "Player 2 has 4 and 5.\n"
            "Player 3 has 6 and 7, and draws an 8."
        ),
        predicted="Dealer has 19.\nPlayer 1 has 5.\nPlayer 2 has 9.\nPlayer 3 has 21.",
        setup=_game(players=3, cards="2 4 6 10 3 5 7 9 8", answers="hold hold draw hold"),
        observers=[see.totals],
    ),
    Case(
        points="3g",
        situation=(
            "The dealer has a jack and 2.\nPlayer 1 has a queen and 3.\nPlayer 2 has a king and 4."
        ),
        predicted="Dealer has 12.\nPlayer 1 has 13.\nPlayer 2 has 14.",
        setup=_game(players=2, cards="Q K J 3 4 2", answers="hold hold"),
        observers=[see.totals],
    ),
    Case(
        points="3h",
        situation=(
            "An ace as 11: the dealer has an ace and 10. Player 1 has an ace and 8, and Player 2 "
            "an ace and a king."
        ),
        predicted="Dealer has 21.\nPlayer 1 has 19.\nPlayer 2 has 21.",
        setup=_game(players=2, cards="A A A 8 K 10", answers="hold hold"),
        observers=[see.totals],
    ),
    Case(
        points="3h",
        situation=(
            "An ace as 1, where 11 would make 22: the dealer has an ace and 7, and draws a 4. "
            "Player 1 has an ace and 5, and draws a 6."
        ),
        predicted="Dealer has 12.\nPlayer 1 has 12.",
        setup=_game(players=1, cards="A A 5 7 6 4", answers="draw hold", roll=1),
        observers=[see.totals],
    ),
    Case(
        points="3h",
        situation="Player 1 has two aces, draws the other two, and holds.",
        predicted="Player 1 is asked at soft 12, soft 13 and soft 14, then holds.",
        setup=_game(players=1, cards="A 6 A 7 A A", answers="draw draw hold"),
        observers=[see.turns],
    ),
    # The dealer's draws.
    Case(
        points="1c, 7",
        situation="The dealer has 2 and 2, and rolls 0.",
        predicted="Dealer draws nothing, and has 4.",
        setup=_game(players=1, cards="10 2 7 2", answers="hold"),
        observers=[see.dealer],
    ),
    Case(
        points="1b, 7",
        situation="The dealer has 2 and 2, and rolls 3. The next cards are 3, 4 and 5.",
        predicted="Dealer draws 3, 4 and 5, and has 16.",
        setup=_game(players=1, cards="10 2 7 2 3 4 5", answers="hold", roll=3),
        observers=[see.dealer],
    ),
    Case(
        points="7, 9",
        situation=(
            "The dealer has 10 and 6, and rolls 2. The next cards are 5, which makes 21, and 3."
        ),
        predicted="Dealer draws 5 and 3, and is bust with 24.",
        setup=_game(players=1, cards="9 10 9 6 5 3", answers="hold", roll=2),
        observers=[see.dealer],
    ),
    Case(
        points="1c, 9",
        situation=(
            "The dealer has 10 and 6, and rolls 3. The next cards are 6, which makes 22, and 3."
        ),
        predicted="Dealer draws 6, and is bust with 22.",
        setup=_game(players=1, cards="9 10 9 6 6 3", answers="hold", roll=3),
        observers=[see.dealer],
    ),
    # The players' turns.
    Case(
        points="8, 9",
        situation=(
            "Two players have 16. Player 1 draws a 6. Player 2 draws a 5, which makes 21, and "
            "then holds."
        ),
        predicted=(
            "Player 1 is asked at 16, then is bust with 22.\n"
            "Player 2 is asked at 16 and 21, then holds.\n"
            "Nobody is asked again after a hold or a bust."
        ),
        setup=_game(players=2, cards="10 9 K 6 7 8 6 5", answers="draw draw hold"),
        observers=[see.turns, see.asked_again],
    ),
    Case(
        points="2, 10",
        situation="Player 1 has 18, and holds. Player 2 has 5, draws a 4 and a 6, and holds.",
        predicted=(
            "Player 1 is asked at 18, then holds.\n"
            "Player 2 is asked at 5, 9 and 15, then holds.\n"
            "Nobody is asked again after a hold or a bust."
        ),
        setup=_game(players=2, cards="10 2 9 8 3 9 4 6", answers="hold draw draw hold"),
        observers=[see.turns, see.asked_again],
    ),
    # The end of a game, and its results.
    Case(
        points="11",
        situation="Three players hold at once, on 19, 18 and 17. The dealer has 18.",
        predicted=(
            "The game ends after round 1.\n"
            "Dealer has 18.\n"
            "Player 1 wins with 19.\n"
            "Player 2 ties with 18.\n"
            "Player 3 loses with 17."
        ),
        setup=_game(players=3, cards="K Q J 10 9 8 7 8", answers="hold hold hold"),
        observers=[see.ending, see.results],
    ),
    Case(
        points="11a",
        situation="Two players and the dealer have 16 each, and each draws a king.",
        predicted=(
            "The game ends after round 1.\n"
            "Dealer is bust with 26.\n"
            "Player 1 loses, bust with 26.\n"
            "Player 2 loses, bust with 26."
        ),
        setup=_game(players=2, cards="10 10 10 6 6 6 K K K", answers="draw draw", roll=1),
        observers=[see.ending, see.results],
    ),
    Case(
        points="11b",
        situation=(
            "Player 1 has 4, and draws a 3 in every round. Player 2 has 19, and holds. Player 3 "
            "has 8, and draws a 5 in every round."
        ),
        predicted=(
            "Player 1 is asked at 4, 7 and 10, then stops at five cards.\n"
            "Player 2 is asked at 19, then holds.\n"
            "Player 3 is asked at 8, 13 and 18, then is bust with 23.\n"
            "The game ends after round 3."
        ),
        setup=_game(
            players=3,
            cards="2 K 4 9 2 9 4 8 3 5 3 5 3 5",
            answers="draw hold draw draw draw draw draw",
        ),
        observers=[see.turns, see.ending],
    ),
    Case(
        points="11c",
        situation=(
            "Players 1 and 2 hold on 21 and 20. Player 3 has 16, and draws a 6. The dealer has "
            "16, and draws a 5."
        ),
        predicted=(
            "The game ends after round 1.\n"
            "Dealer has 21.\n"
            "Player 1 ties with 21.\n"
            "Player 2 loses with 20.\n"
            "Player 3 loses, bust with 22."
        ),
        setup=_game(players=3, cards="A K 9 9 K Q 7 7 6 5", answers="hold hold draw", roll=1),
        observers=[see.ending, see.results],
    ),
    Case(
        points="9, 11",
        situation="Two players hold on 21 and 5. The dealer has 16, and draws a 6.",
        predicted="Dealer is bust with 22.\nPlayer 1 wins with 21.\nPlayer 2 wins with 5.",
        setup=_game(players=2, cards="A 2 9 K 3 7 6", answers="hold hold", roll=1),
        observers=[see.results],
    ),
)
