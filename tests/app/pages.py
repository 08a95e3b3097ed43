"""Uses the app as an open page does, with no server."""

from blackjack.app.flows.forms import SETTINGS
from blackjack.app.requests import Fields, Request


class Page:
    """One person's open page."""

    def __init__(self, app, person, plays_for_all=True, guest=""):
        self.app, self.person, self.plays_for_all = app, person, plays_for_all
        self.guest, self.shown, self.messages = guest, {}, []
        app.watch(person, person, self.take, guest)

    def take(self, news):
        if "progress" not in news:
            self.shown[news["flow"]] = news
            self.messages += news.get("messages", [])

    def post(self, action, /, **fields):
        request = Request(
            action, Fields(fields), self.person, self.person, self.plays_for_all, self.guest
        )
        return self.app.handle(request)

    def answer(self, flow, *answers):
        for typed in answers:
            self.post("answer", flow=flow, answer=typed, number=str(self.prompt(flow)["number"]))

    def prompt(self, flow):
        return self.shown[flow]["prompt"]

    def buttons(self, flow):
        return [button["label"] for button in self.shown[flow]["buttons"]]

    def save_settings(self, **changed):
        forms = [make_form(self.app._table_flow.settings) for make_form in SETTINGS]
        texts = {field.name: field.text for form in forms for field in form.fields}
        self.post("settings", **texts | changed)
