"""The page on which a whole store is taken away, or brought in."""

import time
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack.app.pages import Values, Visit
from blackjack.app.queries.records import check_history_is_open
from blackjack.app.requests import Fields, NotFound, Response
from blackjack.history.moving import export_store, replaced_stores
from blackjack.play.options import Options


def backup(visit: Visit) -> Values:
    check_history_is_open(visit.situation.table.settings)
    return {"replaced": [path.name for path in replaced_stores()]}


def backup_file(fields: Fields, settings: Options) -> Response:
    """Of the store or, given its name, of one that an import replaced."""
    check_history_is_open(settings)
    if name := fields.get("name"):
        kept = {path.name: path for path in replaced_stores()}
        if name not in kept:
            raise NotFound("that backup is no longer here")
        return _as_response(kept[name])
    with TemporaryDirectory() as folder:
        path = Path(folder, time.strftime("blackjack-%Y-%m-%d.sqlite3"))
        export_store(path)
        return _as_response(path)


def _as_response(path: Path) -> Response:
    return {"name": path.name, "content": b64encode(path.read_bytes()).decode()}
