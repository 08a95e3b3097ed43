"""A drill in lines of text."""

import sys
import time
from itertools import count

from blackjack._plain.terminal import Terminal
from blackjack._play.answers import spell_keys
from blackjack._text.figures import is_terminal
from blackjack._training import DRILLS, Drill, Question


def ask_kind(terminal: Terminal) -> str:
    for number, title in enumerate(DRILLS.values(), 1):
        print(f"  [{number}] {title}")
    kinds = {f"{number} {kind}": kind for number, kind in enumerate(DRILLS, 1)}
    return terminal.choose(f"Which drill? [1] to [{len(DRILLS)}]:", kinds)


def _flash(terminal: Terminal, question: Question, pace: float) -> None:
    """At a terminal each card takes the place of the last. A pipe gets them in a row."""
    if not is_terminal(sys.stdout):
        print(*map(terminal.show_card, question.cards))
        return
    for number, card in enumerate(question.cards):
        # Each card stands further right, so that two alike are seen as two.
        print(f"{'  . ' * number}{terminal.show_card(card, 3)}", end="\r", flush=True)
        time.sleep(pace)
    print("  . " * len(question.cards))


def run_drill(terminal: Terminal, drill: Drill, questions: int | None, pace: float) -> None:
    try:
        for _ in range(questions) if questions else count():
            question = drill.ask()
            terminal.say(f"\n{question.news}".rstrip())
            prompt = question.prompt
            if question.up:
                cards = " ".join(map(terminal.show_card, question.cards))
                print(f"{cards} against {terminal.show_card(question.up)}")
                prompt += f" {spell_keys(question.moves)}:"
            elif question.cards:
                _flash(terminal, question, pace)
            terminal.say(terminal.ask(prompt, drill.answer))
    finally:
        print(f"\n{drill.score}.")
