"""The phones' page in real Chromium, against the real window and its server."""

import json
import re
from urllib.parse import urlsplit

import pygame
import pytest

pytest.importorskip("playwright", reason="Playwright is not installed: .ci/run installs it, and so does uv")


from tests.support.page_faults import FAULTS
from tests.support.relay import Relay
from tests.table.test_session import ALL_WINNERS
from tools.browser import SIZES, Handset, chromium_path, device, run_until
from tools.phone_screenshots import stops
from whist.engine import Seat
from whist.words.languages import LANGUAGES

pytestmark = pytest.mark.skipif(not chromium_path(), reason="Chromium is not on the PATH: .ci/run installs it")


def lobby(launcher, **options):
    return launcher.open(phones=True, seed="PEMBERLEY", **options), launcher.trace("lobby")[-1]["url"]


def play_a_card(puppet, phone):
    run_until(puppet, lambda: phone.playable)
    played = len(puppet.session.hand.plays)
    phone.tap(card := phone.playable[0], times=2)
    run_until(puppet, lambda: len(puppet.session.hand.plays) > played)
    assert str(puppet.session.hand.plays[played]) == card


def has_its_cards(puppet, phone, seat):
    run_until(puppet, lambda: phone.playable)
    return set(phone.cards) == set(map(str, puppet.session.hand.held(seat)))


# As when a second tap, meant for Play again, lands on Same partners.
TAP_THE_TALLY_AT_ONCE = """() => new MutationObserver((_, observer) => {
  document.querySelector("#ways button").click();
  observer.disconnect();
}).observe(document.querySelector("#ways"), { childList: true })"""


def test_four_pages_play_a_whole_game(launcher, phone_of):
    puppet, url = lobby(launcher, settings={"honours": "full"})
    names = dict(zip(Seat, ("Zoë", "<img src=x>", "Ζωή", "Papa & $$"), strict=True))
    phones = {seat: Handset(phone_of(), url) for seat in Seat}
    for seat, phone in phones.items():
        phone.sit(puppet, seat.letter, names[seat])
    assert [line["name"] for line in launcher.trace("joined")] == list(names.values())
    puppet.press(pygame.K_RETURN)
    session, east = puppet.session, phones[Seat.EAST]
    deal = session.hand.deal
    for seat, phone in phones.items():
        run_until(puppet, lambda phone=phone: len(phone.cards) == 13)
        sent = re.findall(r'"([SHDC][2-9TJQKA])"', "".join(phone.received))
        assert set(sent) == set(map(str, {*deal.hands[seat], deal.turn_up}))
    while not session.match.over:  # which with these cards takes one hand
        play_a_card(puppet, phones[session.hand.turn])
    assert len(launcher.trace("turn")) == len(launcher.trace("played")) == 52
    for seat, phone in phones.items():
        run_until(puppet, lambda phone=phone: phone.shows("#summary"))
        assert "PEMBERLEY" not in "".join(phone.received)
        winner = "We" if seat.side is session.match.winner else "They"
        assert phone.page.inner_text("#summary h2") == f"{winner} win the game"
        assert not phone.errors and all(
            re.match(f"(blob:)?http://{urlsplit(url).netloc}/", at) for at in phone.requested
        )
    assert names[Seat.EAST] in phones[Seat.SOUTH].page.text_content("#trick")
    east.page.evaluate(TAP_THE_TALLY_AT_ONCE)
    east.page.get_by_role("button", name="Play again").tap()
    run_until(puppet, lambda: east.shows("text=Change partners"))
    east.page.get_by_role("button", name="Change partners").tap()
    run_until(puppet, lambda: len(east.cards) == 13)
    assert puppet.session.players[Seat.SOUTH].name == "Ζωή" and puppet.session.players[Seat.EAST].name == "Zoë"


def test_one_tap_raises_a_card_a_second_plays_it_and_an_illegal_one_says_why(launcher, phone_of):
    puppet, url = lobby(launcher, settings={"trumps": "rotating"})
    phone = Handset(phone_of(), url)
    run_until(puppet, lambda: phone.shows("#join"))
    phone.page.tap("button[data-seat=S]")
    run_until(puppet, lambda: phone.shows("text=Give your name first"))
    phone.sit(puppet, "S", "Zoë")
    puppet.press(pygame.K_RETURN)
    run_until(puppet, lambda: phone.playable)
    hand, (first, second, *_) = puppet.session.hand, phone.playable
    assert set(phone.playable) == set(map(str, hand.legal)) and phone.page.title().startswith("Your turn")
    assert phone.shows("#trump .disc") and not phone.shows("#trump .card")
    phone.tap(next(card for card in phone.cards if card not in phone.playable), times=2)
    assert phone.status == f"You must follow {hand.trick.led.plural}"
    phone.card(first).click()
    assert phone.status == "Click the card again to play it"
    phone.card(second).tap()
    assert phone.status == "Tap the card again to play it"
    phone.page.get_by_role("button", name="Hint").tap()
    run_until(puppet, lambda: phone.shows(".hinted"))
    assert puppet.session.hand == hand and launcher.trace("hint")[0]["reason"] in phone.status.replace("\ufe0e", "")
    assert launcher.trace("hint")[0]["card"] == phone.page.get_attribute(".hinted", "data-card")
    told = phone.page.locator("#game").aria_snapshot()
    for words in (f'button "{hand.legal[0].name}"', "We: 0 of 5, and 0 tricks", f"{hand.trick.best.name}, winning"):
        assert words in told
    puppet.choose("Menu")
    run_until(puppet, lambda: phone.status == "The game is paused at the screen")
    puppet.press(pygame.K_ESCAPE)
    run_until(puppet, lambda: phone.playable)
    phone.tap(second, times=4)
    run_until(puppet, lambda: len(puppet.session.hand.plays) > len(hand.plays))
    assert [line["card"] for line in launcher.trace("played") if line["seat"] == "S"] == [second]


def test_a_reload_a_silent_drop_sleep_and_a_restart_each_come_back_to_the_same_cards(launcher, phone_of, request):
    puppet, url = lobby(launcher)
    relay, context = Relay(url), phone_of()
    request.addfinalizer(relay.close)
    context.clock.install()
    phone = Handset(context, relay.url)
    phone.sit(puppet, "E", "Zoë")
    puppet.press(pygame.K_RETURN)

    def goes_on():
        assert has_its_cards(puppet, phone, Seat.EAST)
        play_a_card(puppet, phone)

    goes_on()
    phone.page.reload()
    goes_on()
    for seconds in (6, 600):
        run_until(puppet, lambda: phone.playable)
        relay.fall_silent()
        before = phone.connections
        context.clock.fast_forward(1000 * seconds)  # as in sleep, each timer fires once at most
        run_until(puppet, lambda before=before: phone.connections > before)
        goes_on()

    puppet, _ = lobby(launcher)  # with no scan
    run_until(puppet, lambda: puppet.scene.name == "play")
    goes_on()
    phone.page.close()
    phone = Handset(context, relay.url.upper())  # a new tab, typed by hand
    goes_on()
    assert len(launcher.trace("joined")) == 1 and not phone.errors

    puppet.phones.host.seating.free(Seat.EAST)
    run_until(puppet, lambda: phone.shows("#join"))
    phone.page.reload()
    run_until(puppet, lambda: phone.shows("text=That seat is no longer yours"))
    assert not phone.cards


def test_a_guest_in_a_new_browser_asks_for_her_seat_and_gives_back_a_wrong_one(launcher, phone_of):
    puppet, url = lobby(launcher)
    old, new = Handset(phone_of(), url), Handset(phone_of(), url)
    old.sit(puppet, "E", "Zoë")
    puppet.press(pygame.K_RETURN)
    run_until(puppet, lambda: new.shows("#join") and old.playable)
    new.page.tap("button[data-seat=E]", force=True)
    run_until(puppet, lambda: new.shows("text=That seat is taken"))
    old.page.close()
    run_until(puppet, lambda: new.shows("text=Connection lost"))
    assert not new.shows("text=That seat is taken")

    new.page.fill("input[name=name]", "Max")
    new.page.tap("button[data-seat=N]")
    run_until(puppet, lambda: new.shows(".asked"))
    puppet.choose("Menu", "Answer Max", "Give the seat")
    run_until(puppet, lambda: new.cards)
    new.page.get_by_role("button", name="Not my seat").tap()
    run_until(puppet, lambda: new.shows("#join"))
    assert puppet.session.people == (Seat.EAST,) and not new.cards

    new.page.select_option("select[name=profile]", "Zoë")
    new.page.tap("button[data-seat=E]")
    run_until(puppet, lambda: new.shows(".asked"))
    new.page.reload()
    run_until(puppet, lambda: new.shows(".asked"))
    assert not new.cards
    puppet.choose("Menu", "Answer Zoë", "Give the seat")
    assert has_its_cards(puppet, new, Seat.EAST) and not new.errors


def test_a_name_like_a_profiles_is_asked_about_and_the_lobby_outlasts_a_restart(launcher, phone_of):
    puppet, url = lobby(launcher)
    puppet.settle()
    renee = puppet.folder.profiles.add("Renée")
    phone = Handset(phone_of(), url)
    run_until(puppet, lambda: phone.shows("#join"))
    phone.page.fill("input[name=name]", "renee")
    phone.page.tap("button[data-seat=W]")
    run_until(puppet, lambda: phone.shows("text=Renée has played here before"))
    assert not launcher.trace("joined")
    phone.page.get_by_role("button", name="Yes, that is me").tap()
    run_until(puppet, lambda: phone.shows("text=Welcome back, Renée"))
    puppet, again = lobby(launcher)
    phone.page.reload()
    run_until(puppet, lambda: phone.shows("button[data-seat=W][aria-pressed=true]"))
    puppet.press(pygame.K_RETURN)
    assert again == url and puppet.session.players[Seat.WEST].profile == renee.id


@pytest.mark.parametrize("language", ["fr", "de"])
def test_at_every_size_all_can_be_tapped_and_nothing_is_covered(tmp_path, phone_of, language):
    faults = []
    for stop, phone in stops(tmp_path, phone_of(locale=language)):
        for size in ("320x480", "412x840", "568x270", "laptop"):
            phone.resize(SIZES[size])
            faults += [f"{stop}, {size}: {fault}" for fault in phone.page.evaluate(FAULTS)]
    assert not faults, json.dumps(faults, indent=0, ensure_ascii=False)


def test_the_rest_can_be_claimed_on_the_smallest_screens_in_french(launcher, phone_of):
    puppet, url = lobby(launcher, deals=(ALL_WINNERS,))
    phone = Handset(phone_of(locale="fr"), url)
    phone.sit(puppet, "S", "Zoë")
    puppet.press(pygame.K_RETURN)
    play_a_card(puppet, phone)
    run_until(puppet, lambda: phone.shows("[data-offer=finish]"))
    for size in ("568x270", "320x480"):
        phone.resize(SIZES[size])
        assert not phone.page.evaluate(FAULTS), size
    phone.page.tap("[data-offer=finish]")
    run_until(puppet, lambda: phone.shows("#summary"))
    assert puppet.session.hand.won == (13, 0)


SCORED = """([score, target]) => document.querySelectorAll(".score").forEach(({ children: [, figure, words] }) => {
  figure.textContent = score;
  words.textContent = words.textContent.replace(/[0-9]+/, target);
})"""
CROWDED = """() => [...document.querySelectorAll(".side")].flatMap((side) => {
  const boxes = [...side.querySelectorAll("i, .score > *")].map((each) => {
    const ink = new Range();
    each.alt === undefined ? ink.selectNodeContents(each) : ink.selectNode(each);
    const { left, right } = ink.getBoundingClientRect(), { top, bottom } = each.getBoundingClientRect();
    return { left, right, top, bottom, name: each.textContent || "the counter" };
  });
  const meet = (a, b) => a.right > b.left && b.right > a.left && a.bottom > b.top + 1 && b.bottom > a.top + 1;
  return boxes.flatMap((box, order) => [
    ...boxes.slice(0, order).filter((other) => meet(box, other)).map((other) => `${box.name} covers ${other.name}`),
    ...(box.right > side.getBoundingClientRect().right - 3 ? [`${box.name} runs off its plate`] : []),
  ]);
})"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sides_name_and_its_score_keep_apart_in_each_language(launcher, browser, language):
    puppet, url = lobby(launcher)
    with device(browser, locale=language, reduced_motion="reduce") as context:
        phone = Handset(context, url)
        phone.sit(puppet, "S", "Zoë")
        puppet.press(pygame.K_RETURN)
        run_until(puppet, lambda: phone.playable)
        phone.page.evaluate("document.fonts.ready")
        for score, target in ((0, 10), (10, 10), (1, 5), (4, 5)):
            phone.page.evaluate(SCORED, [score, target])
            for size, (width, height) in SIZES.items():
                phone.page.set_viewport_size({"width": width, "height": height})
                assert not phone.page.evaluate(CROWDED), (size, score, target)


def test_a_socket_that_never_opens_gets_advice_in_the_phones_language(launcher, phone_of):
    _, url = lobby(launcher)
    context = phone_of(locale="fr")
    context.clock.install()
    context.add_init_script("window.WebSocket = class { close() {} }")
    phone = Handset(context, url)
    for _ in range(20):
        if "navigateur" in phone.page.inner_text("#offline"):
            return
        context.clock.fast_forward(6000)
        phone.page.evaluate("fetch('alive')")
    pytest.fail(phone.page.inner_text("#offline"))
