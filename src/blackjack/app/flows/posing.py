"""A lesson's page or a drill's question, as blocks and as a prompt."""

from collections.abc import Iterator

from blackjack.app.flows import exam_table
from blackjack.app.flows.events import Event, line_of
from blackjack.app.flows.narration import spaced
from blackjack.app.flows.prompts import Choice, Kind, Prompt, spell_keys
from blackjack.app.flows.scenes import (
    Block,
    ChartRows,
    Examples,
    Felt,
    Flash,
    HandScene,
    Heading,
    News,
    Notice,
    Paragraph,
    SeatScene,
    Tray,
)
from blackjack.games import Rules
from blackjack.learn import Question
from blackjack.learn.course import LessonPage
from blackjack.reports.game import total_with_kind

_YOUR_ANSWER = "Your answer:"


def page_blocks(page: LessonPage) -> Iterator[Block]:
    yield Heading(page.heading)
    if page.rows:
        yield Examples(page.rows)
    if page.chart:
        yield ChartRows(page.chart)
    if page.tray is not None:
        yield Tray(page.tray)
    yield from map(Paragraph, page.lines)


def question_blocks(question: Question, rules: Rules, is_flashing: bool) -> Iterator[Block]:
    if question.up:
        hand = HandScene(question.hand, total_with_kind(question.hand))
        dealers = [None, question.up] if rules.has_hole_card else [question.up]
        yield Felt(HandScene(dealers), [SeatScene("You", [hand])])
        return
    if is_flashing:
        yield Flash(question.flash, question.pace)
        return
    if question.pace is not None:  # After a race, how to run it is no longer news.
        yield from _subject_of(question)
    yield Notice(question.prompt)


def question_events(question: Question) -> Iterator[Event]:
    """For lines of text, where the prompt has the question's own words."""
    if not (question.news or question.table or question.rows):
        yield line_of("")
    yield from _subject_of(question)
    if question.up:
        yield line_of(*spaced(question.hand), " against ", question.up)


def _subject_of(question: Question) -> Iterator[Block]:
    if question.news:
        yield News(question.news)
    if question.rows:
        yield Examples(question.rows)
    if question.tray is not None:
        yield Tray(question.tray)


def prompt_for(question: Question) -> Prompt:
    choices = [Choice(*choice) for choice in question.choices.items()]
    if question.asks_number:
        words = question.prompt if question.table else _YOUR_ANSWER
        return Prompt(Kind.NUMBER, words, [question.prompt], choices)
    if question.table:
        return exam_table.move_prompt(question.table)
    line = [f"{question.prompt} {spell_keys(choices)}:"]
    if question.up:
        return Prompt(Kind.MOVE, question.prompt, line, choices)
    return Prompt(Kind.CHOICE, _YOUR_ANSWER, line, choices)
