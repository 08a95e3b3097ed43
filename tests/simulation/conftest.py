from functools import cache

import pytest

from blackjack.analysis._simulation import request, study

_chart, _edge = cache(request.chart), cache(study.edge)


@pytest.fixture(autouse=True)
def solve_each_table_once(monkeypatch):
    monkeypatch.setattr(request, "chart", _chart)
    monkeypatch.setattr(study, "edge", _edge)
