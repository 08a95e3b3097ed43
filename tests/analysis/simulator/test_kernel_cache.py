"""Damage in Numba's cache, which would otherwise be run as machine code."""

import os

import numpy as np
import pytest

from blackjack.analysis.simulator.compiling import compile_loop, load_numba
from tests.support import run_process

DAMAGE = {
    "zeroed": lambda data: data[:-40] + bytes(20) + data[-20:],
    "one bit": lambda data: data[:50] + bytes([data[50] ^ 1]) + data[51:],
    "emptied": lambda data: b"",
}


def add_two(cells):
    cells[0] += 2


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["nbi", "nbc", "nbi.sha256", "nbc.sha256"])
@pytest.mark.parametrize("damage", [*DAMAGE, "removed"])
def test_a_damaged_file_is_compiled_again_once(tmp_path, monkeypatch, kind, damage):
    numba, cells = load_numba(), np.zeros(1)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))

    def comes_from_the_cache():
        return bool(compile_loop(numba, add_two, lambda loop: loop(cells)).stats.cache_hits)

    assert [comes_from_the_cache(), comes_from_the_cache()] == [False, True]
    (file,) = tmp_path.rglob(f"*.{kind}")
    if damage == "removed":
        file.unlink()
    else:
        file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert [comes_from_the_cache(), comes_from_the_cache()] == [False, True]
    assert cells[0] == 8


@pytest.mark.slow
def test_a_simulation_outlives_zeros_in_the_kernels_code(tmp_path):
    command = "simulate --rules lab --rounds 20k --seed 1 --json"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "numba")}
    sound = run_process(command, env=environment).json
    (code,) = tmp_path.rglob("*.nbc")
    with code.open("r+b") as file:
        file.seek(1024)
        file.write(bytes(12_288))
    assert run_process(command, env=environment).json["ev"] == sound["ev"]
