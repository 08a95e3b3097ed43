"""The plain lab game: how soon it asks its first question, and whether its memory grows."""

from measuring import (
    cost_of,
    in_turn,
    main,
    ours,
    report,
    time_of_bare_python,
    time_to_first_question,
)


def measure() -> None:
    bare, start = in_turn(40, time_of_bare_python, lambda: time_to_first_question(ours("")))
    report("Bare Python, ms", 1000 * bare)
    report("First question, ms", 1000 * start)
    report("First question over bare Python", start / bare, at_most=6)

    peaks = []
    for games in (10_000, 100_000):
        peaks.append(cost_of(ours(f"--players 1 --games {games}"), "h\n" * games).megabytes)
        report(f"Memory for {games:,} saved games, MB", peaks[-1])
    report("Growth of memory", peaks[1] / peaks[0], at_most=1.1)


if __name__ == "__main__":
    main(measure)
