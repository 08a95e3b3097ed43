"""A drill in lines of text."""

import sys
import time
from contextlib import ExitStack

from blackjack._coach import playbook
from blackjack._plain.terminal import Terminal
from blackjack._play.answers import spell_keys
from blackjack._text.figures import is_terminal, needs_ascii, tray_rows
from blackjack._training import DRILLS, Drill, Question

TRAY_HEIGHT = 8


def ask_kind(terminal: Terminal) -> str:
    for number, kind in enumerate(DRILLS.values(), 1):
        print(f"{f'[{number}]':>6} {kind.title}")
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


def _show(terminal: Terminal, question: Question, pace: float) -> str:
    """Show all but the prompt, and give that."""
    terminal.say(f"\n{question.news}".rstrip())
    if question.up:
        cards = " ".join(map(terminal.show_card, question.cards))
        print(f"{cards} against {terminal.show_card(question.up)}")
        return f"{question.prompt} {spell_keys(question.moves)}:"
    if question.cards:
        _flash(terminal, question, pace)
    if question.tray is not None:
        print(*tray_rows(question.tray, TRAY_HEIGHT, needs_ascii(terminal.ascii_only)), sep="\n")
    return question.prompt


def _print_chart(drill: Drill) -> str:
    from blackjack._text.chart import ChartLayout, coloured

    rules = drill.lesson.rules
    print(coloured(ChartLayout(playbook(rules).chart, rules).rows()), end="")
    return ""


def run_drill(terminal: Terminal, drill: Drill) -> None:
    timed = is_terminal(sys.stdin)  # A script's output must be the same each time.
    with ExitStack() as stack:
        stack.callback(lambda: terminal.say("\n".join(["", *drill.summary(timed)])))
        for word in ("t", "chart") if drill.gives_help else ():
            stack.enter_context(terminal.aside(word, lambda: _print_chart(drill)))
        while not drill.is_over:
            prompt = _show(terminal, drill.ask(), drill.lesson.pace)
            drill.start_clock()
            feedback = terminal.ask(prompt, drill.answer)
            if feedback.right is not None:
                terminal.say(str(feedback) + f" ({feedback.seconds:.1f} s)" * timed)
