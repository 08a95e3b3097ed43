"""Tables side by side, and what changes of rule are worth, in words."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from blackjack._text.figures import counted, signed
from blackjack.casino import choices_of

if TYPE_CHECKING:
    from blackjack.analysis import Change, Rating


def per_hundred(ev: float) -> str:
    return signed(100 * ev)


def table_lines(ratings: Sequence["Rating"], rounds: int | None, seed: int) -> Iterator[str]:
    title = "The player's gain for every 100 bet"
    if len(ratings) > 1:
        title += ", best table first"
    yield f"{title}\n"
    heading = f"{'Best play':>9}{'Chart':>9}"
    if rounds:
        heading += f"{'Cut card':>10}{'Error':>7}"
    yield f"{heading}  Rules"
    for rating in ratings:
        line = f"{per_hundred(rating.ev):>9}{per_hundred(rating.chart_ev):>9}"
        if rating.cut_card_ev is not None and rating.se is not None:
            error = f"{100 * rating.se:.3f}" if rounds != 1 else "?"
            line += f"{per_hundred(rating.cut_card_ev):>10}{error:>7}"
        yield f"{line}  {rating.rules}"
    yield "\nBest play and Chart are exact, for a full shoe whatever the penetration."
    if rounds:
        yield f"Cut card is the chart through whole shoes: {counted(rounds, 'round')}, seed {seed}."
        yield "Error is its standard error: 19 runs in 20 come within twice that."
    else:
        yield "To play the chart down to the cut card as well, add --rounds 100M."


def change_lines(gains: Sequence[tuple["Change", float]]) -> Iterator[str]:
    yield "What one change of rule adds to best play, for every 100 bet\n"
    # Rounding lets equal gains keep their order.
    best_first = sorted(gains, key=lambda change_and_gain: -round(change_and_gain[1], 12))
    for change, gain in best_first:
        sentence = choices_of(change.rules)[change.rule].sentence
        yield f"{per_hundred(gain):>9}  {change.word:<12}{sentence}"


def json_of_table(rating: "Rating") -> dict[str, object]:
    fields = {
        "rules": str(rating.rules),
        "ev": rating.ev,
        "chart_ev": rating.chart_ev,
        "cut_card_ev": rating.cut_card_ev,
        "se": rating.se,
    }
    return {key: value for key, value in fields.items() if value is not None}
