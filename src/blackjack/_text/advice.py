"""Odds, and the coach's advice, in words."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from blackjack import casino
from blackjack._coach import Accuracy, Advice, Grade, chart_row
from blackjack._games import Rules
from blackjack._strategy.chart import VALUE_NAMES, row_words, total_row
from blackjack._text.figures import bar, counted, percent, signed, small
from blackjack._text.game import short_rules

if TYPE_CHECKING:
    from blackjack.analysis import Question, Value

DOING = {
    "draw": "drawing",
    "hold": "holding",
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
    "decline": "declining",
}


LAB_NOTE = (
    "This is for the lab game only, and is wrong at a casino.\n"
    "For a casino, add --rules casino, or that table's own rules."
)


def rules_heading(rules: Rules) -> str:
    """Names the rules, and warns that the lab's are no casino's."""
    return f"Rules: {rules}" + ("" if rules.has_bets else f"\n{LAB_NOTE}")


def question_lines(question: "Question") -> list[str]:
    """What was asked, and what is known of the dealer's hand."""
    hands = ["".join(VALUE_NAMES[value] for value in hand) for hand in question.hands]
    name = f"{' '.join(hands[0])} ({row_words(total_row(question.hands[0]))})"
    gone = f", with {counted(len(question.gone), 'other card')} gone" if question.gone else ""
    if question.total:
        name = row_words(question.total).capitalize()
    lines = [f"{name} against {VALUE_NAMES[question.up]}{gone}"]
    if question.total:
        several = f"The mean over {', '.join(hands)}, by how often each is dealt."
        lines.append(several if len(hands) > 1 else f"The hand is {' '.join(hands[0])}.")
    if question.asked_early:
        lines.append("Surrender is early: these values are from before the check for blackjack.")
    if question.peeked:
        lines.append("The dealer has checked, and has no blackjack.")
    return lines


def surrender_note(rules: Rules) -> str:
    """What a chart's R means where there are two chances to surrender."""
    early = isinstance(rules, casino.Rules) and rules.early_surrender and rules.peek
    return "Surrender at the first chance, before the dealer checks for blackjack." if early else ""


def move_lines(actions: Mapping[str, "Value"]) -> list[str]:
    lines = []
    for rank, (move, value) in enumerate(actions.items()):
        line = f"{' ' if rank else '>'} {move:<10}{signed(value.ev, 4):>7}"
        if value.win is not None:
            line += f"  {chances(value)}"
        lines.append(line)
    return lines


def chances(value: "Value") -> str:
    shares = {"win": value.win, "push": value.push, "lose": value.lose}
    return "  ".join(f"{name} {percent(share or 0):>5}" for name, share in shares.items())


def dealer_lines(finals: Mapping[str, float], ascii_only: bool) -> list[str]:
    most = max(finals.values())
    return [
        f"  {final:>9} {percent(chance):>6} {bar(chance / most, 30, ascii_only)}".rstrip()
        for final, chance in finals.items()
        if chance
    ]


def edge_in_words(rules: Rules, ev: float) -> str:
    per_hundred = f"{abs(ev) * 100:.2f}"
    if not float(per_hundred):
        return "The game is even, to within 0.01 of every 100 bet."
    if not rules.has_bets:
        ahead, behind = ("wins", "losses") if ev > 0 else ("losses", "wins")
        return f"In every 100 games, {ahead} outnumber {behind} by {per_hundred}."
    return f"{'The player gains' if ev > 0 else 'The house keeps'} {per_hundred} of every 100 bet."


def edge_limits(rules: Rules, best_play: bool, gone: int) -> list[str]:
    """What the value of a round is for, and where to find the one that a player meets."""
    play = "perfect play of the exact cards" if best_play else "play by the chart"
    if not rules.has_bets:
        deck = f"the deck less {counted(gone, 'card')}" if gone else "a full deck"
        return [f"This is for one player, {deck} and {play}."]
    shoe = f"the shoe less {counted(gone, 'card')}" if gone else "a full shoe"
    return [
        f"This is for {shoe} and {play},",
        "whatever the penetration. For a chart player with the cut card, use the",
        f'command: compare "{short_rules(rules)}" --rounds 100M',
    ]


def json_of(value: "Value") -> dict[str, object]:
    return {name: number for name, number in vars(value).items() if number is not None}


def why(advice: Advice, best: str, made: str) -> str:
    """The fact that speaks for one move against a worse one."""
    facts = advice.facts
    if advice.is_insurance:
        return f"{percent(facts.tens)} of the unseen cards are tens, and insurance needs a third"
    if "surrender" in (best, made) or advice.is_early_surrender:
        return _why_surrender_or_not(advice, made if best == "surrender" else best)
    if "split" in (best, made):
        return f"these cards are worth more {'apart' if best == 'split' else 'together'}"
    if best == "double":
        return "one more card leaves you ahead often enough to raise the bet"
    if made == "double":
        further = " and gives up any further card" if best == "hit" else " on one more card"
        return f"a double risks two bets{further}"
    wins = percent(facts.stand_wins, 0)
    busts = f"{percent(facts.bust, 0)} of cards bust you" if facts.bust else "you cannot bust"
    if best == "hit" and facts.to_charlie == 1:
        return f"{percent(1 - facts.bust, 0)} of cards make a Charlie, which wins"
    if best in ("hit", "draw"):
        charlie = ", and a Charlie is two cards away" if facts.to_charlie == 2 else ""
        if facts.bust:
            return f"though {busts}, this total wins only {wins} of the time as it is{charlie}"
        return f"{busts}, and this total wins {wins} of the time as it is{charlie}"
    if not facts.bust:
        return f"this total already wins {wins} of the time, and most cards would not improve it"
    return f"{busts}, and the dealer busts {percent(facts.dealer_bust, 0)} of the time"


def _why_surrender_or_not(advice: Advice, other: str) -> str:
    """Weighs a surrender against one other move."""
    surrender_loses = -advice.actions["surrender"].ev
    other_loses = -advice.actions[other].ev
    if other_loses <= 0:
        return "this hand wins on average if it is played"
    # Playing on is worth the best move that is left. A worse one goes by its own name.
    best_left = next(move for move in advice.actions if move != "surrender")
    doing = "playing on" if other == best_left else DOING[other]
    losses = f"a surrender loses {surrender_loses:.3f} on average, and {doing} {other_loses:.3f}"
    if advice.is_early_surrender:
        blackjack = percent(advice.facts.blackjack, 0)
        return f"{losses}, with a dealer blackjack {blackjack} of the time"
    return losses


def recommendation(advice: Advice) -> str:
    """Weighs the two best moves."""
    best, *others = advice.actions
    if not others:
        return f"{DOING[best].capitalize()} is the only move."
    lead = f"{small(advice.cost(others[0]))} of a bet over {DOING[others[0]]}"
    return f"{DOING[best].capitalize()} is best, by {lead}: {why(advice, best, others[0])}."


def caveat(advice: Advice) -> str:
    return f"Not exact: {advice.caveat}." if advice.caveat else ""


def _price(grade: Grade, in_full: bool) -> str:
    advice = grade.advice
    bets = f"{'about ' * bool(advice.caveat)}{small(grade.cost)} of a bet"
    chips = f"{small(grade.cost * (advice.bet or 0), 2)} chips"
    return bets if not advice.bet else f"{bets} ({chips})" if in_full else chips


def _chart_says(grade: Grade) -> str:
    at = (
        "The"
        if grade.at_count is None
        else f"At a count of {grade.at_count:+} the".replace("+0", "0")
    )
    return f"{at} chart says {grade.charted}"


def correction(grade: Grade) -> str:
    """After a mistake, the right move, the cost and the reason. Otherwise nothing."""
    if not grade.cost:
        return ""
    reason = why(grade.advice, grade.charted, grade.made)
    cost = f"{DOING[grade.made].capitalize()} cost {_price(grade, True)}"
    return f"{_chart_says(grade)}. {cost}: {reason}."


def remark(grade: Grade) -> str:
    """Where a move is no mistake, yet the chart and the exact cards disagree."""
    advice = grade.advice
    if grade.cost or not (advice.cost(grade.charted) or grade.made != grade.charted):
        return ""
    favour = "favour" if advice.cost(grade.charted) else "do as well by"
    move = advice.best if advice.cost(grade.charted) else grade.made
    return f"{_chart_says(grade)}; these exact cards {favour} {DOING[move]}."


def on_hand(grade: Grade, words: str, name: str = "") -> str:
    """Words about a move, led by the hand that it was made on, which has changed since."""
    advice = grade.advice
    spot = (
        f"{row_words(chart_row(advice))} v {VALUE_NAMES[advice.up]}"
        if not advice.is_insurance
        else "insurance"
    )
    lead = f"{name}, on {spot}" if name else f"On {spot}"
    return words and f"{lead}: {words[0].lower()}{words[1:]}"


def mistake_in_brief(grade: Grade) -> str:
    return f"{grade.charted}, not {grade.made}. It cost {_price(grade, False)}."


def accuracy_words(accuracy: Accuracy) -> str:
    right = accuracy.moves - accuracy.mistakes
    chips = f" ({small(accuracy.chips, 2)} chips)" if accuracy.chips else ""
    return (
        f"Right moves: {right} of {accuracy.moves}, accuracy {percent(right / accuracy.moves, 0)}. "
        f"Total cost: {small(accuracy.bets)} bets{chips}."
    )
