"""What saving costs a game, and how the commands fare with 100,000 and a million stored games."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from measuring import (
    Cost,
    cost_of,
    empty_the_cache,
    in_turn,
    main,
    ours,
    report,
    time_of_bare_python,
    time_to_first_question,
)

FORMAT_1 = Path(__file__).parent.parent / "tests" / "data" / "history-format-1.sqlite3"
COMMANDS = ("history", "history --json", "stats")
GAMES = 500  # Of each kind. Copies of them spare the benchmark many minutes of judging.
KINDS = {
    "lab": ("--players 1", "d\nh\n"),
    "casino": ("--rules casino --players 1 --bet 1", "h\ns\nn\n"),
}


def play(kind: str, options: str = "") -> float:
    arguments, answers = KINDS[kind]
    return cost_of(ours(f"{arguments} --games {GAMES} {options}"), answers * 3 * GAMES).seconds


def store() -> Path:
    return Path(os.environ["BLACKJACK_HOME"], "history.sqlite3")


def copy_games(wanted: int) -> None:
    """Repeat the stored games, with all that belongs to them, until there are so many."""
    with closing(sqlite3.connect(store())) as db, db:
        while (held := db.execute("SELECT max(id) FROM games").fetchone()[0]) < wanted:
            for table, key in (
                ("games", "id"),
                ("seats", "id"),
                ("mistakes", "game"),
                ("answers", "game"),
            ):
                columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
                copied = ", ".join(f"{name} + {held}" if name == key else name for name in columns)
                if columns:
                    source = f"SELECT {copied} FROM {table} WHERE {key} <= {wanted - held}"
                    db.execute(f"INSERT INTO {table} {source}")


def median_cost(command: str, runs: int) -> Cost:
    return sorted(cost_of(ours(command)) for _ in range(runs))[runs // 2]


def measure_migration() -> None:
    os.environ["BLACKJACK_HOME"] += "-old"
    store().parent.mkdir()
    shutil.copyfile(FORMAT_1, store())
    copy_games(100_000)
    report("Migrating 100,000 games, s", cost_of(ours("history --json")).seconds, at_most=10)


def measure_a_million(before: dict[str, float]) -> None:
    copy_games(1_000_000)
    for command in COMMANDS:
        cost = median_cost(command, 3)
        report(
            f"{command}, a million games over 100,000", cost.seconds / before[command], at_most=10
        )
        report(f"{command}, a million games, MB", cost.megabytes, at_most=100)
    listing = cost_of(ours("history --last 1000000000"))
    report("history --last 1000000000, a million games, MB", listing.megabytes, at_most=100)


def measure_judging() -> None:
    """The first `stats` of a history, at a table that is new to the cache."""
    home = os.environ["BLACKJACK_HOME"]

    def first_stats() -> float:
        shutil.rmtree(f"{home}-judged", ignore_errors=True)
        shutil.copytree(store().parent, f"{home}-judged")
        empty_the_cache()
        setting = f"BLACKJACK_HOME={home}-judged"
        return cost_of(["/usr/bin/env", setting, *ours("stats")]).seconds

    for kind in KINDS:
        os.environ["BLACKJACK_HOME"] = f"{home}-{kind}"
        for _ in range(2000 // GAMES):
            play(kind)
        (seconds,) = in_turn(7, first_stats)
        report(f"The first stats after 2,000 {kind} games, s", seconds)
    os.environ["BLACKJACK_HOME"] = home


def measure() -> None:
    measure_judging()
    for kind in KINDS:
        play(kind)
    cost_of(ours("stats"))
    copy_games(100_000)
    report("The store, MB", store().stat().st_size / 1e6)
    costs = {command: median_cost(command, 7) for command in COMMANDS}
    for command, cost in costs.items():
        report(f"{command}, s", cost.seconds, at_most=1)
        report(f"{command}, MB", cost.megabytes, at_most=100)
    measure_a_million({command: cost.seconds for command, cost in costs.items()})
    bare, start = in_turn(40, time_of_bare_python, lambda: time_to_first_question(ours("")))
    report("First question over bare Python", start / bare, at_most=6)
    for kind in KINDS:
        saved, unsaved = in_turn(
            3, lambda kind=kind: play(kind), lambda kind=kind: play(kind, "--no-save")
        )
        report(f"Saving a {kind} game, ms", 1000 * (saved - unsaved) / GAMES, at_most=10)
    measure_migration()


if __name__ == "__main__":
    main(measure)
