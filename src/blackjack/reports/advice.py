"""Odds, and the coach's advice, in words."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from blackjack import casino
from blackjack.analysis.coach import Accuracy, Advice, Grade, chart_row
from blackjack.games import LAB, Rules
from blackjack.reports.figures import bar, counted, percent, signed, small
from blackjack.reports.game import short_rules
from blackjack.reports.sentences import index_sentence, sentence_for
from blackjack.strategy.chart import VALUE_NAMES, row_words, total_row
from blackjack.strategy.counting import signed_count
from blackjack.strategy.indices import IndexPlay

if TYPE_CHECKING:
    from blackjack.analysis import Query, Value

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
# For each game: an edge for the player, and one for the house.
_EDGE_WORDS = {
    "lab": (
        "In every 100 games, wins outnumber losses by {}.",
        "In every 100 games, losses outnumber wins by {}.",
    ),
    "casino": ("The player gains {} of every 100 bet.", "The house keeps {} of every 100 bet."),
}


def query_lines(query: "Query") -> list[str]:
    """What was asked, and what is known of the dealer's hand."""
    hands = ["".join(VALUE_NAMES[value] for value in hand) for hand in query.hands]
    first_hand = " ".join(hands[0])
    against = f"against {VALUE_NAMES[query.up]}"
    if query.gone:
        against += f", with {counted(len(query.gone), 'other card')} gone"

    if not query.total:
        lines = [f"{first_hand} ({row_words(total_row(query.hands[0]))}) {against}"]
    else:
        lines = [f"{row_words(query.total).capitalize()} {against}"]
        if len(hands) > 1:
            lines.append(f"The mean over {', '.join(hands)}, by how often each is dealt.")
        else:
            lines.append(f"The hand is {first_hand}.")
    if query.asked_early:
        lines.append("Surrender is early: these values are from before the check for blackjack.")
    if query.peeked:
        lines.append("The dealer has checked, and has no blackjack.")
    return lines


def surrender_note(rules: Rules) -> str:
    """What a chart's R means where there are two chances to surrender."""
    if isinstance(rules, casino.Rules) and rules.early_surrender and rules.peek:
        return "Surrender at the first chance, before the dealer checks for blackjack."
    return ""


def move_lines(actions: Mapping[str, "Value"]) -> list[str]:
    """A line for each move. The first is the best, and has a pointer."""
    lines = []
    for place, (move, value) in enumerate(actions.items()):
        pointer = ">" if place == 0 else " "
        line = f"{pointer} {move:<10}{signed(value.ev, 4):>7}"
        if value.win is not None:
            line += f"  {chances(value)}"
        lines.append(line)
    return lines


def chances(value: "Value") -> str:
    shares = {"win": value.win, "push": value.push, "lose": value.lose}
    return "  ".join(f"{name} {percent(share or 0):>5}" for name, share in shares.items())


def dealer_lines(finals: Mapping[str, float], ascii_only: bool) -> list[str]:
    """A bar for each way that the dealer can finish."""
    most = max(finals.values())
    return [
        f"  {final:>9} {percent(chance):>6} {bar(chance / most, 30, ascii_only)}".rstrip()
        for final, chance in finals.items()
        if chance
    ]


def edge_in_words(rules: Rules, ev: float) -> str:
    per_hundred = f"{abs(ev) * 100:.2f}"
    if per_hundred == "0.00":
        return "The game is even, to within 0.01 of every 100 bet."
    ahead, behind = _EDGE_WORDS[rules.game]
    return (ahead if ev > 0 else behind).format(per_hundred)


def edge_limits(rules: Rules, best_play: bool, gone: int) -> list[str]:
    """What the value of a round is for, and where to find the one that a player meets."""
    play = "perfect play of the exact cards" if best_play else "play by the chart"
    if not rules.has_bets:
        deck = f"the deck less {counted(gone, 'card')}" if gone else "a full deck"
        return [f"This is for one player, {deck} and {play}."]
    shoe = f"the shoe less {counted(gone, 'card')}" if gone else "a full shoe"
    return [
        f"This is for {shoe} and {play},",
        "whatever the penetration. The house edge, which is for basic strategy down to",
        f'the cut card, comes from the command: compare "{short_rules(rules)}"',
    ]


def json_of(value: "Value") -> dict[str, object]:
    return {name: number for name, number in vars(value).items() if number is not None}


def reason_for(advice: Advice, better: str, worse: str) -> str:
    """The fact that speaks for one move against another."""
    if advice.is_insurance:
        tens = percent(advice.facts.tens)
        return f"{tens} of the unseen cards are tens, and insurance needs a third"
    if better == "surrender":
        return _why_surrender_or_not(advice, worse)
    if worse == "surrender" or advice.is_early_surrender:
        return _why_surrender_or_not(advice, better)
    if better == "split":
        return "these cards are worth more apart"
    if worse == "split":
        return "these cards are worth more together"
    if better == "double":
        return "one more card leaves you ahead often enough to raise the bet"
    if worse == "double" and better == "hit":
        return "a double risks two bets and gives up any further card"
    if worse == "double":
        return "a double risks two bets on one more card"
    if better in ("hit", "draw"):
        return _why_take_a_card(advice)
    return _why_stand(advice)


def _why_take_a_card(advice: Advice) -> str:
    facts = advice.facts
    if facts.to_charlie == 1:
        return f"{percent(1 - facts.bust, 0)} of cards make a Charlie, which wins"
    busts, wins = percent(facts.bust, 0), percent(facts.stand_wins, 0)
    if facts.bust:
        reason = f"though {busts} of cards bust you, this total wins only {wins}"
    else:
        reason = f"you cannot bust, and this total wins {wins}"
    reason += " of the time as it is"
    if facts.to_charlie == 2:
        reason += ", and a Charlie is two cards away"
    return reason


def _why_stand(advice: Advice) -> str:
    facts = advice.facts
    if not facts.bust:
        wins = percent(facts.stand_wins, 0)
        return f"this total already wins {wins} of the time, and most cards would not improve it"
    busts, dealer_busts = percent(facts.bust, 0), percent(facts.dealer_bust, 0)
    return f"{busts} of cards bust you, and the dealer busts {dealer_busts} of the time"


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
    second = others[0]
    lead = f"{small(advice.cost(second))} of a bet over {DOING[second]}"
    return f"{DOING[best].capitalize()} is best, by {lead}: {reason_for(advice, best, second)}."


def caveat(advice: Advice) -> str:
    return f"Not exact: {advice.caveat}." if advice.caveat else ""


def _cost_in_bets(grade: Grade) -> str:
    cost = f"{small(grade.cost)} of a bet"
    return f"about {cost}" if grade.advice.caveat else cost


def _cost_in_chips(grade: Grade) -> str:
    """Nothing in the lab, which has no bets."""
    if not grade.advice.bet:
        return ""
    return f"{small(grade.cost * grade.advice.bet, 2)} chips"


def _chart_says(grade: Grade) -> str:
    if grade.at_count is None:
        return f"The chart says {grade.charted}"
    return f"At a count of {signed_count(grade.at_count)} the chart says {grade.charted}"


def deciding_play(grade: Grade) -> IndexPlay | None:
    """For a counter, the index play that is about the right move or the one that was made."""
    return next((play for play in grade.plays if play.move in (grade.charted, grade.made)), None)


def rule_for(grade: Grade) -> str:
    """The sentence that decides the hand."""
    if play := deciding_play(grade):
        return index_sentence(play)
    advice = grade.advice
    move_words = LAB.move_words if "hold" in advice.actions else {}
    return sentence_for(grade.chart, chart_row(advice), len(advice.hand), move_words)


def correction(grade: Grade) -> str:
    """After a mistake: the right move, the rule, the cost and the reason. Otherwise nothing."""
    if not grade.cost:
        return ""
    cost = _cost_in_bets(grade)
    if chips := _cost_in_chips(grade):
        cost += f" ({chips})"
    reason = reason_for(grade.advice, grade.charted, grade.made)
    price = f"{DOING[grade.made].capitalize()} cost {cost}: {reason}."
    return " ".join(filter(None, [f"{_chart_says(grade)}.", rule_for(grade), price]))


def remark(grade: Grade) -> str:
    """Where a move is no mistake, yet the chart and the exact cards disagree."""
    if grade.cost:
        return ""
    if grade.advice.cost(grade.charted):
        return f"{_chart_says(grade)}; these exact cards favour {DOING[grade.advice.best]}."
    if grade.made != grade.charted:
        return f"{_chart_says(grade)}; these exact cards do as well by {DOING[grade.made]}."
    return ""


def on_hand(grade: Grade, words: str, name: str = "") -> str:
    """Words about a move, led by the hand that it was made on, which has changed since."""
    if not words:
        return ""
    advice = grade.advice
    if advice.is_insurance:
        hand = "insurance"
    else:
        hand = f"{row_words(chart_row(advice))} v {VALUE_NAMES[advice.up]}"
    lead = f"{name}, on {hand}" if name else f"On {hand}"
    return f"{lead}: {words[0].lower()}{words[1:]}"


def mistake_in_brief(grade: Grade) -> str:
    cost = _cost_in_chips(grade) or _cost_in_bets(grade)
    return f"{grade.charted}, not {grade.made}. It cost {cost}."


def accuracy_words(accuracy: Accuracy) -> str:
    right = accuracy.moves - accuracy.mistakes
    share = percent(right / accuracy.moves, 0)
    cost = f"{small(accuracy.bets)} bets"
    if accuracy.chips:
        cost += f" ({small(accuracy.chips, 2)} chips)"
    return f"Right moves: {right} of {accuracy.moves}, accuracy {share}. Total cost: {cost}."
