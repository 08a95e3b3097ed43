"""A whole front end, for any flow. It knows no rule, and no order of questions."""

from blackjack.app.flows.events import Closing, Farewell, Refusal, Reply
from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.scenes import Felt, Flash, Text
from blackjack.app.jobs import Job


def run(flow, read, write):
    show(flow, flow.start(), write)
    while (prompt := flow.prompt()).kind is not Kind.OVER:
        draw(flow.scene(), write)
        if prompt.kind in (Kind.PAUSE, Kind.FLASH):
            answer = ""
        else:
            keys = " ".join(f"{choice.key}={choice.word}" for choice in prompt.choices)
            answer = read(f"{prompt.words} {keys}")
        show(flow, flow.answer(answer, prompt.number), write)
    show(flow, flow.close(), write)


def show(flow, events, write):
    for event in events:
        if isinstance(event, Job):
            show(flow, flow.finish(event.run()), write)
        elif isinstance(event, Refusal | Reply | Closing | Farewell):
            write(event.text)


def draw(scene, write):
    for block in scene.blocks:
        if isinstance(block, Felt):
            write(f"Dealer: {hand_words(block.dealer)}")
            for seat in (*block.company, *block.seats):
                write(f"{seat.name}: {' | '.join(map(hand_words, seat.hands))}")
        elif isinstance(block, Flash):
            write(" ".join(map(str, block.cards)))
        elif isinstance(block, Text):
            write(block.text)


def hand_words(hand):
    cards = " ".join(str(card or "??") for card in hand.cards)
    return f"{cards} {hand.total}".strip()
