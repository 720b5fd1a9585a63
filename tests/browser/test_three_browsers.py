"""Chromium, Firefox and WebKit at one table. A browser that is missing fails these, and never skips them."""

from contextlib import closing

import pygame
import pytest

pytest.importorskip("playwright", reason="Playwright is not installed: .ci/run installs it, and so does uv")

from tests.support.page_faults import FAULTS
from tests.support.relay import Relay
from tools.browser import PLAYABLE
from tools.other_browsers import chromium_tab, firefox_tab, wait_for, webkit_tab
from tools.served import serving

pytestmark = pytest.mark.thorough

PHONE, LAPTOP = (320, 640), (1280, 800)  # with any toolbars. WebKit's window is never narrower than 447 px
OFFER = "#offers :is([data-bid], [data-suit])[aria-disabled=false]"
NOTE_ERRORS = """() => {
  const page = document.documentElement.dataset;
  addEventListener("error", (event) => { page.error = event.message });
  addEventListener("unhandledrejection", (event) => { page.error = event.reason });
}"""
IS_DRAWN = """() => document.fonts.status === "loaded" && !document.getAnimations().length
  && [...document.images].every((image) => image.naturalWidth)"""
CHOOSE = """([name, value]) => {
  Object.assign(document.querySelector(`select[name=${name}]`), { value }).dispatchEvent(new Event("change"));
}"""


@pytest.fixture(scope="module")
def browsers():
    with firefox_tab() as firefox, webkit_tab() as webkit, chromium_tab() as chromium:
        yield {tab.name: tab for tab in (firefox, webkit, chromium)}


@pytest.fixture
def tabs(browsers):
    yield browsers
    for tab in browsers.values():
        tab.open("about:blank")


def give_name_and_sit(tab, seat):
    tab.click("input[name=name]")
    tab.run(NOTE_ERRORS)
    tab.press(*tab.name.lower())
    tab.click(f"[data-seat='{seat}']")


def cards_of(tab):
    return tab.run("() => [...document.querySelectorAll('[data-card]')].map((button) => button.dataset.card)")


def take_a_turn(tab, checked):
    """If it is this tab's turn. It plays by pointer and by keyboard in turn, and first has its layout checked."""
    if not tab.shows(f"{PLAYABLE}, {OFFER}"):
        return False
    if tab not in checked:
        checked.add(tab)
        wait_for(lambda: tab.run(IS_DRAWN), f"the pictures and type in {tab.name}")
        assert not tab.run(FAULTS), tab.name
    if tab.shows(OFFER):
        tab.click(OFFER)
    elif len(cards_of(tab)) % 2:
        tab.click(PLAYABLE)
        if tab.shows(f"{PLAYABLE}[aria-pressed=true]"):  # unless the keyboard had raised it already
            tab.click(f"{PLAYABLE}[aria-pressed=true]")
    else:
        tab.press("ArrowRight", "Enter")
    return True


def play_out(players, count_played, cards, step=lambda: None):
    checked = set()

    def has_moved_on(played):
        step()
        for tab in players:
            take_a_turn(tab, checked)
        return count_played() > played

    while (played := count_played()) < cards:
        wait_for(lambda: has_moved_on(played), f"card {played + 1}")
    for tab in players:
        wait_for(lambda tab=tab: step() or tab.shows("#summary"), f"the summary in {tab.name}")
        assert tab in checked and not cards_of(tab)
        assert not tab.run("() => document.documentElement.dataset.error"), tab.name


@pytest.mark.parametrize(
    ("choices", "seats", "size", "cards"),
    [
        ({"game": "classic"}, {"Firefox": "S", "WebKit": "N", "Chromium": "E"}, LAPTOP, 52),
        ({"game": "german"}, {"WebKit": 0, "Firefox": 1}, PHONE, 52),
        ({"game": "knock-out", "players": "3"}, {"Chromium": 0, "Firefox": 1, "WebKit": 2}, LAPTOP, 21),
        ({"game": "nomination", "players": "7"}, {"Firefox": 4, "WebKit": 5, "Chromium": 6}, PHONE, 49),
    ],
    ids=["classic", "german", "knock-out", "nomination"],
)
def test_from_the_front_page_and_a_link_to_the_end_of_a_hand(tmp_path, tabs, choices, seats, size, cards):
    maker, *guests = players = [tabs[name] for name in seats]
    with serving(tmp_path) as server:
        for tab in players:
            tab.resize(*size)
        maker.open(server.url)
        maker.click("[data-do=new-table]")
        link = maker.wait_for_address(f"{server.url}table#")
        for name, value in choices.items():
            maker.wait_for(f"select[name={name}]")
            maker.run(CHOOSE, [name, value])
        for tab in guests:
            tab.open(link)
        for tab in players:
            give_name_and_sit(tab, seats[tab.name])
            tab.wait_for(f"[data-seat='{seats[tab.name]}'][aria-pressed=true]")
        maker.click("[data-do=deal]")
        play_out(players, lambda: len(server.trace("played")), cards)
        assert len(server.trace("scored")) == 1


def test_a_hand_at_home_with_the_window(launcher, tabs):
    puppet = launcher.open(phones=True, seed="PEMBERLEY")

    def step():
        puppet.wait(30)

    for tab, seat in zip(tabs.values(), "NES", strict=True):
        tab.resize(*PHONE)
        tab.open(launcher.trace("lobby")[-1]["url"])
        wait_for(lambda tab=tab: step() or tab.shows("#join"), f"the door in {tab.name}")
        give_name_and_sit(tab, seat)
        wait_for(lambda tab=tab: step() or tab.shows("[data-seat][aria-pressed=true]"), f"a seat in {tab.name}")
    puppet.press(pygame.K_RETURN)
    play_out(tabs.values(), lambda: len(launcher.trace("played")), 52, step)
    assert [line["name"] for line in launcher.trace("joined")] == ["firefox", "webkit", "chromium"]


def test_sockets_that_never_open_bring_advice_and_the_page_gets_in_when_one_does(tmp_path, tabs):
    with serving(tmp_path) as server, closing(Relay(server.make_table()[0])) as relay:
        relay.holds_sockets = True
        for tab in tabs.values():
            tab.open(relay.url)
        for tab in tabs.values():
            wait_for(lambda tab=tab: "this browser cannot connect" in tab.text("#offline"), f"advice in {tab.name}")
        relay.holds_sockets = False
        for tab in tabs.values():
            tab.wait_for("#join")
            assert not tab.shows("#offline")


def test_no_socket_is_tried_while_the_server_is_away_so_that_firefox_has_nothing_to_back_off_from(tmp_path, tabs):
    chromium = tabs["Chromium"]  # in which a script can count them
    with serving(tmp_path) as server:
        link, _ = server.make_table()
        for tab, seat in zip(tabs.values(), "NES", strict=True):
            tab.open(link)
            give_name_and_sit(tab, seat)
            tab.wait_for("[data-seat][aria-pressed=true]")
        server.process.kill()
    chromium.run("() => { WebSocket = class extends WebSocket { tried = (window.tried = true) } }")
    for tab in tabs.values():
        wait_for(lambda tab=tab: "the table keeps your seat" in tab.text("#offline"), f"advice in {tab.name}")
    assert not chromium.run("() => window.tried")
    with serving(tmp_path, listen=server.listen):
        for tab in tabs.values():
            wait_for(lambda tab=tab: not tab.shows("#offline"), f"the table in {tab.name}")
            assert tab.shows("[data-seat][aria-pressed=true]")
    assert chromium.run("() => window.tried")
