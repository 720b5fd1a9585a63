"""The second release's records, before and after their first start in this version."""

import shutil

import pytest

from tests.store.samples import FILE, SECOND_VERSION
from tools.flip_bits import start


@pytest.fixture
def old(tmp_path):
    """Records that have no backup yet, as at the first start after an upgrade."""
    (tmp_path / "data").mkdir()
    shutil.copy(SECOND_VERSION / FILE, tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture
def data(old):
    assert start(old) == []
    return old
