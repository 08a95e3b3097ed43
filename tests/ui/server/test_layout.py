"""Crowded tables on small screens, in Chromium."""

import json
from contextlib import closing
from random import Random

import pytest

from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.scenes import Aid
from blackjack.app.flows.table import TableFlow
from blackjack.app.updates import messages_of, standing_parts
from blackjack.casino import Rules, read_side_bets
from blackjack.play.options import Options
from tests.app.test_flows import settle
from tests.support import open_session, run

pytestmark = pytest.mark.slow

SIZES = [(320, 568), (568, 320), (640, 360), (360, 640), (844, 390), (768, 1024), (1280, 800)]
NAMES = ["Ada", "Bartholomew Smith", "Cy", "Wolfeschlegelstein", "Eve", "Flo", "Gus"]
LONG_STATUS = "Your plan: bets of 10 to 120 by the true count. Bets right: 11 of 12 (92%)."
TWO_SPOTS = {"names": ("Ada",), "spots": 2, "side_bets": read_side_bets("perfect-pairs:10")}
# A table's options, its cards, and the answers after the deal.
KNOWN_TABLES = [
    (TWO_SPOTS, "8H 10C 9C 8D 6S KS", "s s"),
    (TWO_SPOTS, "8H 9C 10C 8D 9S 7S 3H 10H 10D 2D 9D 10S", "p s s p s s"),
    ({"names": ("Ada",)}, "8H 10C 8D 7S 8S 8C 10H 10D 9D 3S", "p p p s s s s"),
    ({"names": ("Ada", "Ben")}, "8H 10C 9C 8D 6S KS 10H 10D", "p s s s"),
]

# The page is handed each update as if the server had sent it.
SHOW = """async (update) => {
    const { take } = await import("/static/js/flow.js");
    window.version = (window.version ?? 1e6) + 1;
    take({ ...update, flow: "table", version });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
FAULTS = """() => {
    const faults = [];
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
    const note = (fault, part) => faults.push(`${fault}: ${part.ariaLabel ?? part.textContent}`);
    const felt = shown(".felt")[0];
    const frame = felt.getBoundingClientRect();
    const scrolls = felt.dataset.arrangement === "scrolling";

    for (const part of shown(".felt :is(.card, .plate, .verdict, .reason, .sum, .stake, p)")) {
        const box = part.getBoundingClientRect();
        if (box.left < frame.left - 1 || box.right > frame.right + 1) note("off the side", part);
        const mayScroll = scrolls && part.closest(".middle") && !part.closest(".hand.active");
        const isInView = box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
        if (!isInView && !mayScroll) note("out of view", part);
    }
    for (const part of shown("main :is(.felt, button, #flow-status, .question, .remarks)")) {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const isOff = left < -1 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
        if (isOff) note("off the screen", part);
        if (part.scrollWidth > part.clientWidth + 1) note("cut", part);
    }
    for (const part of shown(".plate .name")) {
        if (part.scrollWidth > part.clientWidth + 1) note("cut", part);
    }
    for (const part of shown("main :is(p, span, b, small, h2, th, td, caption, button)")) {
        if (parseFloat(getComputedStyle(part).fontSize) < 11) note("small", part);
    }
    for (const face of shown(".felt .card svg")) {
        if (0.28 * face.getBoundingClientRect().width < 11) note("small rank", face.parentNode);
    }
    return faults;
}"""


def updates_of(choose_answer, aids=(), **options):
    """What a page is sent at each question of one round, and at its results."""
    with closing(open_session(Options(**options, pace=0, no_save=True), pytest.fail)) as session:
        flow = TableFlow(session, deals_on_request=True)
        settle(flow, flow.start())
        settle(flow, flow.show_aids(aids))
        if flow.prompt().kind is Kind.PLAY:
            settle(flow, flow.answer(flow.prompt().default))
        updates = []
        while flow.prompt().kind is not Kind.PLAY:
            hint = settle(flow, flow.answer("hint")) if aids else []
            updates.append(standing_parts(flow, "", []) | {"messages": messages_of(hint, "")})
            settle(flow, flow.answer(choose_answer(flow.prompt())))
        return [*updates, standing_parts(flow, "", [])]


def known_round(options, cards, answers):
    typed = iter(answers.split())
    return updates_of(lambda prompt: next(typed), rules=Rules(), bet=10, cards=cards, **options)


def random_round(seed):
    random = Random(seed)

    def choose_answer(prompt):
        if prompt.kind is Kind.BET:
            return str(min(prompt.bet.most, random.choice([5, 25, 1000])))
        keys = [choice.key for choice in prompt.choices]
        return "p" if "p" in keys else random.choice(keys[:2])

    aids = random.choice([[], [Aid.COACH], [Aid.CHART], [Aid.COACH, Aid.CHART]])
    if seed % 4 == 0:
        return updates_of(choose_answer, aids, names=tuple(NAMES[:4]), seed=seed)
    spots = random.randint(1, 3)
    people = random.randint(1, 7 // spots)
    # Half of the cards are eights, so that there are many splits.
    cards = [rank + suit for rank in "888823AT" for suit in "SHDC"]
    return updates_of(
        choose_answer,
        aids,
        rules=Rules(),
        names=tuple(NAMES[:people]),
        spots=spots,
        computers=7 - people * spots,
        side_bets=read_side_bets(random.choice(["21+3:5", "perfect-pairs,21+3"])),
        bankroll=100_000,
        cards=" ".join(random.sample(cards, len(cards))),
        seed=seed,
    )


def faults_of(tab, update, size):
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    # As text, since Playwright is slow to pass a large object.
    tab.page.evaluate(f"(text) => ({SHOW})(JSON.parse(text))", json.dumps(update))
    return tab.page.evaluate(FAULTS)


@pytest.fixture
def tab(open_tab):
    opened = open_tab("--rules casino --names Ada --bet 10 --pace 0", reduced_motion="reduce")
    opened.can_press("Deal")
    return opened


def test_splits_and_side_bets_are_all_in_view_on_a_small_phone(tab):
    for table in KNOWN_TABLES:
        *_, last_move, results = known_round(*table)
        for size in (320, 568), (360, 640):
            for update in last_move, results:
                assert faults_of(tab, update, size) == [], (table, size)
                assert tab.out_of_view(".card, .plate, .verdict, .reason, .sum, .printed") == []
        seats = results["felt"]["seats"]
        settled = [each for seat in seats for each in (*seat["hands"], *seat["wagers"])]
        reasons = tab.page.locator(".reason:visible").all_text_contents()
        assert reasons == [each["reason"] for each in settled]
    assert tab.faults() == []


def test_random_crowded_tables_fit_every_screen(tab):
    for seed in range(8):
        random = Random(seed)
        first, *moves, results = random_round(seed)
        for update in first, *random.sample(moves, 2), results:
            size = random.choice([*SIZES[:3], random.choice(SIZES[3:])])
            assert faults_of(tab, update | {"status": LONG_STATUS}, size) == [], (seed, size)
    assert faults_of(tab, results, SIZES[0]) == []
    assert tab.faults() == []


def test_a_replay_fits_a_small_phone(open_tab, monkeypatch):
    # A --seed would keep the game out of the store.
    monkeypatch.setattr("blackjack.play.tables.Random", lambda seed: Random(5))
    run("--rules casino --names Ada --computers 6 --bet 10 --games 1", "h " * 9)
    tab = open_tab("--pace 0")
    tab.go("replay?game=1")
    for size in SIZES[:2]:
        tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        tab.page.wait_for_function("() => !document.getAnimations().length")
        assert tab.faults() + tab.page.evaluate(FAULTS) == []


def test_a_double_tap_gives_one_answer_where_a_click_is_no_pointer_event(open_tab):
    tab = open_tab('--rules casino --names Ada,Ben --bet 10 --pace 0 --cards "TS TH 9C 6S 7H TC"')
    tab.press("Deal")
    tab.can_press("Stand")
    # So it is in Safari before 18.2, which also counts each tap as a first click.
    tab.page.evaluate(
        """() => document.addEventListener("click", (event) => {
            Object.setPrototypeOf(event, MouseEvent.prototype);
            Object.defineProperty(event, "detail", { value: 1 });
        }, true)"""
    )
    # The moment after a tap then never ends, however slow the machine is.
    tab.page.evaluate("() => { window.setTimeout = () => 0; }")
    box = tab.button("Stand").bounding_box()
    for _ in range(2):
        tab.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        tab.sees("Ben, you have hard 17")
    assert tab.server.table()["prompt"]["who"] == ["Ben"]


def test_an_exam_asks_before_it_is_quit(tab):
    tab.server.post("train", activity="drill exam")
    tab.page.evaluate("location.hash = '#/training'")
    tab.can_press("Stand")
    tab.press("Quit")
    assert tab.faults() == []
    tab.press("No, go on", "Stand")
    tab.go("course?rules=european")
    tab.press("Next lesson", "No, go on")
    tab.follow("Learn")
    assert tab.page.url.endswith("#/course?rules=european")
    tab.page.evaluate("location.hash = '#/training'")
    tab.sees("1 of ")
    tab.press("Quit", "Yes, quit")
    tab.button("Stand").wait_for(state="detached")
