"""`blackjack simulate`."""

import argparse
import json
import os
import re
import secrets
import sys
import threading
import time
from concurrent.futures import Future
from decimal import Decimal

from blackjack import analysis
from blackjack._cli.options import (
    Parser,
    add_flags,
    add_rules,
    add_strategy,
    read_strategy,
    reader,
    whole_number,
)
from blackjack._cli.output import progress_bar
from blackjack._errors import printable, quote
from blackjack._strategy.counting import HI_LO, Spread, read_count, read_spread, read_system
from blackjack._text.figures import counted, needs_ascii
from blackjack._text.simulation import count_lines, result_lines
from blackjack.analysis import Plan, Results, Simulator, results_of, risk_of_ruin

MOST_ROUNDS = 10**13
_SCALES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}


def read_rounds(text: str) -> int:
    pattern = (
        r"([0-9]{1,3}(?:[,_ ][0-9]{3})+|[0-9]+)|([0-9]+(?:\.[0-9]+)?)(?:(e\+?[0-9]{1,2})|([kmbg]))"
    )
    if match := re.fullmatch(pattern, text.strip().lower()):
        digits = re.sub("[,_ ]", "", match[1] or match[2])
        rounds = Decimal(digits + (match[3] or "")) * _SCALES[match[4] or ""]
        if 1 <= rounds <= MOST_ROUNDS and rounds == int(rounds):
            return int(rounds)
    raise ValueError(f"{quote(text)} is not a whole number from 1 to 1e13, like 1e8 or 100M")


def _add_options(parser: Parser) -> None:
    # Lets a value start with a minus sign, as in --spread -1:0,1:2.
    parser._negative_number_matcher = re.compile(r"-[0-9]")  # noqa: SLF001
    add = parser.add_argument
    add(
        "--rounds", type=reader(read_rounds), required=True, metavar="N", help="such as 1e8 or 100M"
    )
    add_rules(parser)
    add_strategy(parser, "play this, not the computed chart")
    add("--count", type=reader(read_system), help="hi-lo, ko, zen, or ten tags for A, 2 to 9 and T")
    add("--spread", type=reader(read_spread), help='bets by count, such as "0:0,1:1,2:2,4:8"')
    add("--insure", type=reader(read_count), metavar="COUNT", help="insure from this count up")
    add("--bankroll", type=whole_number(1, 10**9), metavar="BETS", help="show the risk of ruin")
    add("--threads", type=whole_number(1, 256), metavar="N", help="(default: all cores)")
    add("--seed", type=whole_number(0), metavar="N", help="repeat a result, on any thread count")
    add_flags(parser, "--json", "--ascii")


def _read_plan(parser: Parser, options: argparse.Namespace) -> Plan:
    rules = options.rules
    counts = bool(options.count or options.spread or options.insure is not None)
    if counts and not rules.has_bets:
        parser.error("--count, --spread and --insure need --rules casino: the lab has no shoe")
    chart = read_strategy(parser, options.strategy, rules)
    system = (options.count or HI_LO) if counts else None
    return Plan(rules, chart, system, options.spread or Spread(), options.insure)


def _prepare(plan: Plan) -> Simulator:
    """Compile in a thread, since the compiler can be deaf to Ctrl-C for seconds."""
    ready: Future[Simulator] = Future()

    def compile_kernel() -> None:
        try:
            ready.set_result(Simulator(plan))
        except BaseException as error:
            ready.set_exception(error)

    thread = threading.Thread(target=compile_kernel, daemon=True)
    try:
        thread.start()
        while thread.is_alive():
            thread.join(0.1)
    except KeyboardInterrupt:
        print("\nblackjack: interrupted before the first round", file=sys.stderr, flush=True)
        os._exit(130)  # Python cannot shut down under a running compiler.
    return ready.result()


def _exact_values(plan: Plan) -> dict[str, float]:
    """Exact values at a bet of 1 from a full shoe: this play's, if every round starts there."""
    rules, exact = plan.rules, {}
    if not (rules.penetration or plan.system):
        exact["exact"] = analysis.chart_value(rules, plan.chart).ev
    return exact | {"exact_best_play": analysis.edge(rules=rules).ev}


def _as_json(plan: Plan, results: Results, bankroll: int | None) -> dict[str, object]:
    estimate = results.estimate
    fields = vars(estimate) | {"se": estimate.se, "interval": estimate.interval} | results.rates
    fields |= {"played": results.played, "mean_bet": results.mean_bet}
    if plan.system:
        fields["by_count"] = [
            {"low": band.low, "high": band.high, **vars(band.estimate), "se": band.estimate.se}
            for band in results.bands
        ]
    if bankroll and estimate.sd:
        fields["risk_of_ruin"] = risk_of_ruin(estimate.ev, estimate.sd, bankroll)
    return fields


def _print_plan(plan: Plan, strategy: str | None) -> None:
    print(f"Rules: {plan.rules}\nStrategy: {printable(strategy or 'the computed chart')}")
    if plan.system:
        start = plan.system.start(plan.rules.decks)
        count = plan.system.name + ("" if plan.system.balanced else f", unbalanced, from {start}")
        insures = "never" if plan.insure_from is None else f"from {plan.insure_from}"
        print(f"Count: {count}; bets {plan.spread}; insurance {insures}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(parser: Parser, arguments: list[str]) -> None:
    _add_options(parser)
    options = parser.parse_args(arguments)
    plan = _read_plan(parser, options)
    exact = _exact_values(plan)
    simulator = _prepare(plan)
    if not simulator.compiled:
        print(
            "blackjack: running as plain Python. For about 100 times the speed, install Numba"
            ' (the extra "fast"): pip install numba',
            file=sys.stderr,
        )

    seed = secrets.randbits(48) if options.seed is None else options.seed
    with progress_bar("Simulating", options.rounds) as advance:
        started = time.perf_counter()
        played = simulator.run(options.rounds, seed, options.threads or _cores(), advance)
        tally, interrupted = played.tally, played.interrupted
        speed = int(tally.sum()) / (time.perf_counter() - started)
    if not tally.any():
        raise KeyboardInterrupt
    results = results_of(tally, plan.spread, played.reach)

    if options.json:
        run_facts = {"seed": seed, "interrupted": interrupted, "rounds_per_second": speed}
        fields = _as_json(plan, results, options.bankroll)
        print(json.dumps({"rules": str(plan.rules)} | fields | exact | run_facts))
    else:
        _print_plan(plan, options.strategy)
        rounds = counted(results.estimate.rounds, "round") + " so far" * interrupted
        print(f"{rounds}, seed {seed}, {float(f'{speed:.2g}'):,.0f} a second\n")
        names = {"exact": "Exact, this play", "exact_best_play": "Exact, best play, full shoe"}
        exact = {names[key]: value for key, value in exact.items()}
        print(*result_lines(results, exact, options.bankroll), sep="\n")
        if plan.system:
            print("", *count_lines(results, plan.system, needs_ascii(options.ascii)), sep="\n")
    if interrupted:
        raise KeyboardInterrupt
