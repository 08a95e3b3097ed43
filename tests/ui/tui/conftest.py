import pytest


@pytest.fixture(autouse=True)
def quick_guard(request, monkeypatch):
    """A scripted player holds no key down, so only the guard's own tests wait for it."""
    if "real_guard" not in request.fixturenames:
        monkeypatch.setattr("blackjack.ui.tui.toolkit.keys.QUIET_TIME", 0)


@pytest.fixture
def real_guard():
    pass
