"""A page or a question, as a scene for a screen and as events for lines of text."""

from collections.abc import Iterator, Sequence

from blackjack.app.flows import exam_table
from blackjack.app.flows.events import Event, ExampleShown, RowsShown, TrayShown, told
from blackjack.app.flows.narration import spaced
from blackjack.app.flows.prompts import Choice, Kind, Prompt, spell_keys
from blackjack.app.flows.scenes import ChartRow, Example, Felt, Flash, HandScene, Scene, SeatScene
from blackjack.learn import CardRow, Question
from blackjack.learn.course import LessonPage
from blackjack.reports.game import total_with_kind

_YOUR_ANSWER = "Your answer:"


def _examples(rows: Sequence[CardRow]) -> list[Example]:
    return [Example(*row) for row in rows]


def _chart_rows(page: LessonPage) -> list[ChartRow]:
    return [ChartRow(*line) for line in page.chart]


def with_page(scene: Scene, page: LessonPage) -> Scene:
    return scene._replace(
        headline=page.heading,
        examples=_examples(page.rows),
        chart_rows=_chart_rows(page),
        tray=page.tray,
        lines=page.lines,
    )


def page_events(page: LessonPage) -> Iterator[Event]:
    yield told(f"== {page.heading} ==", starts_paragraph=True)
    if page.rows:
        yield ExampleShown(_examples(page.rows))
    if page.chart:
        yield RowsShown(_chart_rows(page))
    if page.tray is not None:
        yield TrayShown(page.tray, is_picture=True)
    for line in page.lines:
        yield told(line, starts_paragraph=True)


def with_question(scene: Scene, question: Question, is_flashing: bool) -> Scene:
    if question.up:
        hand = HandScene(question.hand, total_with_kind(question.hand))
        felt = Felt(HandScene([None, question.up]), [SeatScene("You", [hand])])
        return scene._replace(felt=felt)
    if is_flashing:
        return scene._replace(news=question.news, flash=Flash(question.flash, question.pace))
    return scene._replace(
        news=question.news,
        examples=_examples(question.rows),
        tray=question.tray,
        headline=question.prompt,
    )


def question_events(question: Question) -> Iterator[Event]:
    if question.news:
        yield told(question.news, starts_paragraph=True)
    elif not (question.table or question.rows):
        yield told("")
    if question.up:
        yield told(*spaced(question.hand), " against ", question.up)
    if question.rows:
        yield ExampleShown(_examples(question.rows))
    if question.tray is not None:
        yield TrayShown(question.tray, is_picture=True)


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
