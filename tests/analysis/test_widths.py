"""No answer rests on the width of NumPy's default integer."""

import sys

import pytest

from tests.analysis import narrow_numpy
from tests.support import run_process


@pytest.mark.slow
def test_a_default_integer_of_32_bits_changes_nothing(own_cache):
    narrow = run_process("", command=[sys.executable, narrow_numpy.__file__])
    assert narrow.err == ""
    assert narrow.json[0] == pytest.approx(-0.540954, abs=1e-6)
