from contextlib import ExitStack

import pytest


@pytest.fixture(scope="module")
def browser():
    from tools.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def phone_of(browser):
    """Each call gives another person's phone."""
    from tools.browser import SIZES, device

    with ExitStack() as phones:
        yield lambda **more: phones.enter_context(device(browser, SIZES["320x480"], reduced_motion="reduce", **more))
