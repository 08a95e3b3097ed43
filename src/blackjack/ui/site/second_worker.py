"""Does the work that the first worker hands over."""

import pickle
from collections.abc import Callable
from typing import Any, NamedTuple

from blackjack.core.handing_over import doer
from blackjack.core.parallel import one_core
from blackjack.ui.site.solved import look_up_or_do


class Outcome(NamedTuple):
    """An error goes in parts, since pickle cannot make one whose class takes other arguments."""

    answer: Any = None
    error_class: type[Exception] | None = None
    error_arguments: tuple[Any, ...] = ()
    error_fields: dict[str, Any] | None = None

    @classmethod
    def of_error(cls, error: Exception) -> "Outcome":
        return cls(None, type(error), error.args, vars(error))

    def take(self) -> Any:
        if not self.error_class:
            return self.answer
        error = self.error_class.__new__(self.error_class)
        error.args = self.error_arguments
        vars(error).update(self.error_fields or {})
        raise error


def do_work(pickled: bytes, progress: Callable[[float], None]) -> bytes:
    """Gives the pickled `Outcome`."""
    import cloudpickle

    doer.set(look_up_or_do)
    try:
        with one_core():
            outcome = Outcome(pickle.loads(pickled)(progress))
    except Exception as error:  # It is raised again in the job that asked.
        outcome = Outcome.of_error(error)
    return bytes(cloudpickle.dumps(outcome))
