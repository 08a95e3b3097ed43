"""What saving costs a game, and how the commands fare with 100,000 stored games."""

from contextlib import closing

from measuring import (
    cost_of,
    in_turn,
    main,
    ours,
    report,
    time_of_bare_python,
    time_to_first_question,
)

from blackjack._history import Store

GAMES, COPIES = 500, 100  # Of each kind. Copies spare the benchmark minutes of judging.
KINDS = {
    "lab": ("--players 1", "d\nh\n"),
    "casino": ("--rules casino --players 1 --bet 1", "h\ns\nn\n"),
}


def play(kind: str, options: str = "") -> float:
    arguments, answers = KINDS[kind]
    return cost_of(ours(f"{arguments} --games {GAMES} {options}"), answers * 3 * GAMES).seconds


def fill_store() -> None:
    for kind in KINDS:
        play(kind)
    report("Judging a game, ms", 1000 * cost_of(ours("stats")).seconds / (2 * GAMES))
    with closing(Store()) as store, store.writing() as db:
        columns = ", ".join([row[1] for row in db.execute("PRAGMA table_info(games)")][1:])
        (mistakes,) = db.execute("SELECT count(*) FROM mistakes").fetchone()
        for _ in range(COPIES - 1):
            db.execute(
                f"INSERT INTO games ({columns}) SELECT {columns} FROM games WHERE id <= {2 * GAMES}"
            )
            db.execute(f"INSERT INTO mistakes SELECT * FROM mistakes WHERE rowid <= {mistakes}")
    report("The store, MB", store.path.stat().st_size / 1e6)


def measure() -> None:
    fill_store()
    for command in ("history", "history --json", "stats"):
        costs = sorted(cost_of(ours(command)) for _ in range(7))
        report(f"{command}, s", costs[3].seconds, at_most=1)
        report(f"{command}, MB", max(cost.megabytes for cost in costs), at_most=100)
    bare, start = in_turn(40, time_of_bare_python, lambda: time_to_first_question(ours("")))
    report("First question over bare Python", start / bare, at_most=6)
    for kind in KINDS:
        saved, unsaved = in_turn(
            3, lambda kind=kind: play(kind), lambda kind=kind: play(kind, "--no-save")
        )
        report(f"Saving a {kind} game, ms", 1000 * (saved - unsaved) / GAMES, at_most=10)


if __name__ == "__main__":
    main(measure)
