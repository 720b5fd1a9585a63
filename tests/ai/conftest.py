import pytest

from whist import ai


@pytest.fixture
def weights(tmp_path, monkeypatch):
    """The path from which the expert will next be loaded. There is no file there yet."""
    path = tmp_path / "weights.npz"
    monkeypatch.setattr("whist.ai.expert.mind.WEIGHTS", path)
    ai._expert.cache_clear()
    yield path
    ai._expert.cache_clear()
