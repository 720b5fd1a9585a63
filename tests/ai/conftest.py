import os

import pytest

from whist import ai

os.environ.update(ai.ONE_THREAD)  # before any test imports numpy, so that sums are rounded as in the worker


@pytest.fixture
def weights(tmp_path, monkeypatch):
    """The path from which the expert will next be loaded. There is no file there yet."""
    path = tmp_path / "weights.npz"
    monkeypatch.setattr("whist.ai.expert.mind.WEIGHTS", path)
    ai._expert.cache_clear()
    yield path
    ai._expert.cache_clear()
