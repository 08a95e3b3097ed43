"""The link that lets guests in. Whatever serves the app makes one, and the host can withdraw it."""

import secrets

NOT_INVITED = "This invitation is no longer good. Ask the host for a new one."
_KEY_LENGTHS = range(16, 65)


class Invitation:
    """A guest's token is the invitation's secret, a dot, and a key that their browser made up.

    The key tells one guest from another, and keeps the seat theirs.
    """

    def __init__(self, site: str, reaches_phones: bool) -> None:
        """`site` is like "http://192.168.1.20:8021"."""
        self.site, self.reaches_phones = site, reaches_phones
        self.secret = ""  # Empty while it is withdrawn.
        self.renew()

    @property
    def address(self) -> str:
        return self.address_at(self.site)

    def address_at(self, site: str) -> str:
        return f"{site}/?invitation={self.secret}" if self.secret else ""

    def renew(self) -> None:
        self.secret = self.secret or secrets.token_urlsafe(16)

    def withdraw(self) -> None:
        self.secret = ""

    def admits(self, token: str) -> bool:
        given, _, key = token.partition(".")
        if not self.secret or len(key) not in _KEY_LENGTHS:
            return False
        return secrets.compare_digest(given.encode(), self.secret.encode())
