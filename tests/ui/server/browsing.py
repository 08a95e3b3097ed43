"""Uses a page in Chromium as a person would: by what its buttons are called."""

import re
import shutil

from tests.support import ROOT

PHONE, DESKTOP = (360, 640), (1280, 800)
# The first is much the lightest. With none of them, Playwright takes its own.
_PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser"
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
_PATIENCE = 60_000  # In ms. The simulator may have to be compiled.


class Tab:
    def __init__(self, chromium, server, size, is_guest=False, **options):
        self.server = server
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, has_touch=size == PHONE, **options)
        self._open(context, server.invitation if is_guest else server.address)

    @classmethod
    def in_context(cls, context, address):
        tab = cls.__new__(cls)
        tab._open(context, address)
        return tab

    def _open(self, context, address):
        self.errors = []
        context.set_default_timeout(_PATIENCE)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_breach_of_policy)
        self.page.goto(address)

    def _note_breach_of_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def button(self, word):
        return self.page.get_by_role("button", name=re.compile(rf"^{re.escape(word)}(?!\w)"))

    def press(self, *words):
        for word in words:
            self.button(word).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def sees(self, *texts):
        for text in texts:
            self.page.locator("main").get_by_text(text).locator("visible=true").first.wait_for()

    def can_press(self, word):
        self.button(word).and_(self.page.locator(":enabled")).wait_for()

    def cards(self, where=".people"):
        cards = self.page.locator(f"{where} .card").all()
        return [card.get_attribute("aria-label") for card in cards]

    def go(self, address):
        """To a page, and wait until all its parts have come."""
        self.page.evaluate(
            "to => { document.querySelector('#page').replaceChildren(); location.hash = to }",
            f"#/{address}",
        )
        self.page.locator("#page h1").wait_for()
        self.page.locator("[aria-busy], .part:empty").first.wait_for(state="detached")

    def faults(self):
        """Of accessibility, as axe finds them, and of a layout that runs off the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text(encoding="utf-8"))
        self.page.evaluate(_TWO_FRAMES)  # In which the felt is fitted to a new size.
        found = self.page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
        faults = [f"{each['id']}: {each['nodes'][0]['html']}" for each in found["violations"]]
        if self.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append("the page is too wide")
        return faults

    def out_of_view(self, selector):
        """Those elements that cannot be seen whole without scrolling."""
        return self.page.locator(selector).evaluate_all(
            """elements => elements.filter(element => {
                const box = element.getBoundingClientRect();
                const frame = (element.closest('.felt') ?? document.body).getBoundingClientRect();
                return box.left < 0 || box.right > innerWidth
                    || box.top < frame.top || box.bottom > Math.min(frame.bottom, innerHeight) + 1;
            }).map(element => element.ariaLabel ?? element.textContent)"""
        )
