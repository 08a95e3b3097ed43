"""Runs `blackjack web` in a process of its own, and talks to it as its page does."""

import json
import re
import shlex
import signal
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from tests.support import COMMAND


class Response(NamedTuple):
    status: int
    headers: object
    text: str


class Server:
    def __init__(self, arguments, cwd=None, opens_browser=False):
        command = [*COMMAND, "web", "--port", "0", *shlex.split(arguments)]
        if not opens_browser:
            command.append("--no-browser")
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", cwd=cwd
        )
        self.address = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.invitation = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.host = urlsplit(self.address).netloc
        self.token = self.address.partition("?token=")[2]
        self.first_page = self.request("GET", f"/?token={self.token}")

    def send(self, method, path, body=None, **headers):
        """Gives the connection, whose response is still to be read."""
        connection = HTTPConnection(self.host, timeout=120)
        connection.request(method, path, body, {"Authorization": f"Bearer {self.token}", **headers})
        return closing(connection)

    def request(self, method, path, body=None, **headers):
        with self.send(method, path, body, **headers) as connection:
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read().decode())

    def post(self, action, /, **fields):
        return self.request("POST", f"/_/{action}", urlencode(fields))

    def outcome(self, action, /, **fields):
        """The response, once no job is under way for it."""
        response = self.post(action, **fields)
        while response.status == 200 and (job := json.loads(response.text).get("job")):
            response = self.post("job", job=job)
        return response

    def page(self, name, /, **fields):
        response = self.outcome(f"page/{name}", **fields)
        assert response.status == 200, response.text
        return json.loads(response.text)["html"]

    def watch(self, token=None, tab="watching", **headers):
        """Its going ends the pages of its tab, so by default that is no request's tab."""
        from websockets.sync.client import connect

        query = urlencode({"token": self.token if token is None else token, "tab": tab})
        return connect(f"ws://{self.host}/_/watch?{query}", additional_headers=headers, proxy=None)

    def table(self):
        """As a page that opens now is sent it, once it waits for no job."""
        with self.watch() as socket:
            while True:
                update = json.loads(socket.recv(60))
                if update["flow"] == "table" and update["prompt"]["kind"] != "wait":
                    del update["version"]  # Each sending has its own.
                    return update

    def answer(self, *answers):
        for answer in answers:
            number = self.table()["prompt"]["number"]
            response = self.post("answer", flow="table", answer=answer, number=number)
            assert response.status == 200, response.text
        return self.table()

    def stop(self, how=signal.SIGINT):
        """Gives the exit status and standard error."""
        self.process.send_signal(how)
        _, errors = self.process.communicate(timeout=60)
        return self.process.returncode, errors
