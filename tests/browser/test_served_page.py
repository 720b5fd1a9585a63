"""The page in real Chromium, at a table of a real `whist serve`."""

from contextlib import ExitStack

import pytest

pytest.importorskip("playwright", reason="Playwright is not installed: .ci/run installs it, and so does uv")

from playwright.sync_api import expect

from tests.support.page_faults import FAULTS
from tools.browser import PATIENCE, PLAYABLE, SIZES, Handset, chromium_path
from tools.other_browsers import wait_for
from tools.served import RemoteClient, serving

pytestmark = pytest.mark.skipif(not chromium_path(), reason="Chromium is not on the PATH: .ci/run installs it")
expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


def test_two_people_go_from_the_front_page_and_a_link_to_a_card_by_keyboard_and_touch_and_outlast_a_kill(
    tmp_path, browser, phone_of
):
    with browser.new_context(viewport={"width": 1280, "height": 720}) as laptop, ExitStack() as running:
        server = running.enter_context(serving(tmp_path))
        maker = Handset(laptop, server.url)
        maker.page.click("button[data-do=new-table]")
        maker.page.fill("input[name=name]", "<img src=x>")
        maker.page.click("button[data-seat=S]")
        guest, watcher = (Handset(phone_of(), maker.page.url) for _ in range(2))
        guest.page.fill("input[name=name]", "Zoë")
        guest.page.tap("button[data-seat=N]")
        maker.page.wait_for_selector("[data-seat=N]:has-text('Zoë')")
        assert not guest.shows("[data-do=deal]")
        maker.page.click("button[data-do=deal]")
        watcher.page.tap("#watch")

        def each_has_played():
            if maker.playable and len(maker.cards) == 13:
                maker.page.keyboard.press("ArrowRight")
                maker.page.keyboard.press("Enter")
            elif guest.playable and len(guest.cards) == 13:
                guest.tap(guest.playable[0], times=2)
            return len(maker.cards) == len(guest.cards) == 12

        wait_for(each_has_played, "a card from each")
        cards = guest.cards
        server.process.kill()
        server.process.wait()
        running.enter_context(serving(tmp_path, listen=server.listen))
        old_link = maker.page.url
        watcher.page.reload()
        watcher.page.tap("#watch")
        assert not watcher.cards and "<img src=x>" in watcher.page.text_content("#game")
        maker.page.keyboard.press("m")
        maker.page.wait_for_selector("#offline", state="hidden")
        maker.page.keyboard.press("ArrowRight")
        maker.page.keyboard.press("ArrowRight")
        maker.page.click("#sheet [data-offer=new-link]")
        maker.page.click("#confirm")
        watcher.page.wait_for_selector("text=There is no table at this link")
        guest.page.wait_for_url(lambda url: url != old_link)
        guest.page.reload()
        guest.page.wait_for_selector("[data-card]")
        assert guest.cards == cards
        assert guest.page.url == maker.page.url and not maker.errors + guest.errors + watcher.errors
        assert not any(old_link.partition("#")[2] in url.partition("#")[0] for url in maker.requested + guest.requested)


def test_the_maker_keeps_the_table_through_a_refusal_a_reload_and_a_new_tab(server, phone_of):
    context = phone_of()
    page = Handset(context, server.url).page
    page.tap("[data-do=new-table]")
    page.wait_for_selector("[data-do=deal]")
    guest = RemoteClient(page.url).sit(0, "Zoë")
    page.tap("[data-do=deal]")  # with no name, so the maker has no seat to be known by
    page.fill("input[name=name]", "Max")
    page.tap("[data-seat=S]")
    page.get_by_role("button", name="Refuse").tap()
    page.wait_for_selector("text=The host has not agreed to that seat")
    page.reload()
    page.wait_for_selector("#setup [data-offer=new-link]")
    page.close()
    page = Handset(context, server.url).page
    page.tap("#tables a")
    page.wait_for_selector("#setup [data-offer=new-link]")
    guest.close()


def test_a_host_on_the_smallest_phone_sends_the_link_and_deals_without_scrolling_and_is_dealt_in(server, phone_of):
    context = phone_of()
    context.add_init_script("navigator.share = async ({ url }) => { window.shared = url }")
    page = Handset(context, server.url).page
    page.tap("[data-do=new-table]")
    page.fill("input[name=name]", "Max")
    for button in ("#invite", "[data-do=deal]"):
        expect(page.locator(button)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Send the link").first.tap()
    guest = RemoteClient(page.evaluate("shared")).sit(0, "Zoë")
    expect(page.locator("select[name^=seat-]")).to_have_count(3)  # no character is offered for her seat
    page.tap("[data-do=deal]")
    expect(page.locator("[data-card]")).to_have_count(13)
    assert page.inner_text("#you b") == "Max"
    guest.close()


def test_a_guest_goes_from_the_link_to_a_card_with_a_name_and_enter_alone(server, browser):
    link, token = server.make_table()
    maker = RemoteClient(link, token)
    with browser.new_context() as laptop:
        page = Handset(laptop, link).page
        expect(page.locator("input[name=name]")).to_be_focused()
        page.keyboard.type("Max\n\n")
        maker.until_table(lambda table: table["seats"][0]["name"] == "Max")
        maker.say("deal")
        page.wait_for_selector(PLAYABLE)
        page.keyboard.press("Enter")
        expect(page.locator("[data-card]")).to_have_count(12)
    maker.close()


def test_a_link_with_a_full_stop_finds_its_table_and_a_wrong_one_leads_to_the_front_page(server, phone_of):
    link, _ = server.make_table()
    page = Handset(phone_of(), f"{link}).").page
    page.wait_for_selector("#join")
    assert page.url == link
    page = Handset(phone_of(), f"{link}x").page
    page.get_by_role("link", name="Make a table").tap()
    page.wait_for_selector("[data-do=new-table]")


def test_somebody_who_is_removed_is_told_once_and_offered_a_table_of_their_own(server, phone_of):
    host = Handset(phone_of(), server.url).page
    host.tap("[data-do=new-table]")
    host.wait_for_selector("[data-do=deal]")
    guest = Handset(phone_of(), host.url).page
    guest.fill("input[name=name]", "Zoë")
    guest.tap("button[data-seat=N]")
    host.get_by_role("button", name="Remove Zoë").tap()
    host.tap("#confirm")
    guest.wait_for_selector("text=The host has removed you")
    shown = guest.inner_text("body")
    assert "Make a table" in shown and "Connect again" not in shown and "removed Zoë" not in shown


def test_a_page_whose_script_cannot_run_says_so_in_the_end(server, phone_of):
    context = phone_of()
    context.route("**/felt.js", lambda route: route.abort())
    page = Handset(context, server.make_table()[0]).page
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    assert page.is_visible("text=This page has not started")
    context.unroute("**/felt.js")
    page.reload()
    page.wait_for_selector("#join")
    assert "has not started" not in page.text_content("body")


@pytest.mark.parametrize(("game", "players", "language"), [("nomination", 7, "en"), ("knock-out", 6, "de")])
def test_a_crowded_hand_is_played_on_the_narrowest_phone_and_no_name_is_cut(server, phone_of, game, players, language):
    phone = Handset(phone_of(locale=language), server.url)
    page = phone.page

    def faults():
        found = []
        for size in ("568x270", "412x840", "laptop", "320x480"):
            phone.resize(SIZES[size])
            found += [f"{size}: {fault}" for fault in page.evaluate(FAULTS)]
        return found

    page.tap("button[data-do=new-table]")
    page.select_option("select[name=game]", game)
    page.select_option("select[name=players]", str(players))
    page.wait_for_selector(f"[data-seat='{players - 1}']")
    assert not faults()
    page.tap("button[data-do=deal]")
    if game == "nomination":
        page.wait_for_selector("button[data-bid]")
        assert page.locator("button[data-bid]").count() >= 7 and not faults()
        assert {"Wentworth", "Elizabeth"} <= set(page.locator(".tags b").all_inner_texts())
        page.locator("button[data-bid]").first.tap()
    page.wait_for_selector(PLAYABLE)
    assert not faults()
    for left in range(6, -1, -1):
        page.wait_for_selector(PLAYABLE)
        phone.tap(phone.playable[0], times=2)
        expect(page.locator("[data-card]")).to_have_count(left)
    expect(page.locator("#summary tr")).to_have_count(1 + players)
    assert not faults()
    page.tap("#show-menu")
    page.tap("[data-page=score]")
    assert page.locator("#sheet [scope=col]").count() == players and not faults()
    page.tap("#close-sheet")
    page.tap("#ways button")
    expect(page.locator("#summary")).to_be_hidden()
    assert not phone.errors
