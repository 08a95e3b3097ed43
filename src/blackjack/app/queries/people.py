"""The people who can be chosen on a page."""

from contextlib import closing, suppress

from blackjack.core.rounds import person_key
from blackjack.history import Reader, Selection, StoreError
from blackjack.play.options import Options


def stored_people(options: Options) -> list[str]:
    """StoreError if they cannot be read."""
    if not options.saves:
        return []
    with closing(Reader(Selection(), lambda warning: None)) as reader:
        return reader.people()


def known_people(options: Options, chosen: str) -> list[str]:
    """Those at the table, those in the store, and the one who is chosen, who may be new."""
    names = list(options.names)
    with suppress(StoreError):
        names += stored_people(options)
    spellings: dict[str, str] = {}
    for name in [*names, chosen]:
        spellings.setdefault(person_key(name), name)
    return list(spellings.values())
