"""The door, through real sockets on the loopback address."""

import gzip
import json
import re
import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from threading import Semaphore

import pytest
from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus
from websockets.sync.client import connect

from whist.assets import SPRITES
from whist.engine import PACK
from whist.net import limits
from whist.net.files import PAGE
from whist.net.home_server import HomeServer
from whist.net.network import listen
from whist.table.allowance import Allowance

KEY, WAIT = "k7qm3", 20


class Door(ExitStack):
    def open(self):
        self.news = Semaphore(0)
        self.server = HomeServer(listen("127.0.0.1", 0), "127.0.0.1", KEY, self.news.release)
        self.callback(self.server.close)
        self.host = f"127.0.0.1:{self.server.port}"
        return self

    def get(self, path, **headers):
        with closing(HTTPConnection(self.host, timeout=WAIT)) as connection:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip", **headers})
            response = connection.getresponse()
            response.body = response.read()
            return response

    def raw(self):
        return self.enter_context(socket.create_connection(("127.0.0.1", self.server.port), WAIT))

    def connect(self, key=KEY, host="", **more):
        """Whatever `host` it names, it is connected to this server."""
        url = f"ws://{host or self.host}/{key}/socket"
        return self.enter_context(connect(url, sock=self.raw(), close_timeout=0, **more))

    def raw_socket(self):
        phone = self.raw()
        headers = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        phone.sendall(f"GET /{KEY}/socket HTTP/1.1\r\nHost: {self.host}\r\n{headers}".encode())
        phone.sendall(b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
        assert b" 101 " in phone.recv(1000)
        return phone

    def deaf(self):
        """A phone that says one thing, and then neither reads nor answers."""
        self.raw_socket().sendall(b"\x81\x81\0\0\0\0?")
        return self.next()[0]

    def next(self):
        assert self.news.acquire(timeout=WAIT)
        return self.server.take()

    def line_of(self, phone):
        phone.send("?")
        return self.next()[0]


@pytest.fixture
def door(capfd, caplog, monkeypatch):
    monkeypatch.setattr(limits, "BEAT_SECONDS", 600)  # on a slow machine, one would come before what a test expects
    with Door() as door:
        yield door
    assert not capfd.readouterr().err and not [each for each in caplog.records if each.name == "asyncio"]


def test_the_page_is_at_the_address_however_it_is_typed_and_may_fetch_from_nowhere_else(door):
    assert door.open().server.url == f"http://{door.host}/{KEY}"
    for path in (KEY, f"{KEY}?from=camera"):
        page = door.get(f"/{path}")
        assert b'<input name="name"' in page.body
        assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert door.get(f"/{KEY.upper()}/").headers["Location"] == f"/{KEY}"
    assert door.get("/main.js", **{"Accept-Encoding": "identity"}).body == gzip.decompress(door.get("/main.js").body)


def test_the_page_comes_in_the_phones_language_whatever_cookies_other_programs_have_left(door):
    page = door.open().get(f"/{KEY}", Cookie="seat=" + "x" * 9000, **{"Accept-Language": "nl,fr;q=0.8,en;q=0.5"})
    assert page.status == 200 and b'<html lang="fr">' in page.body and b"Looking for" not in page.body


def test_all_that_the_page_names_is_served_and_with_four_cameos_comes_to_under_400_kb(door):
    source = "".join(file.read_text(encoding="utf-8") for file in PAGE.iterdir())
    assert not re.findall(r"https?://", source)
    found = re.findall(r'"(?:\./)?([\w/-]+\.(?:js|css|svg|ttf|json))"', source)
    named = {f"/{name}" for name in found if not name.startswith("cameos/")} | {f"/{KEY}"}
    named |= {"/props/counter-gold.svg", "/props/counter-pearl.svg"}
    cameos = sorted(SPRITES.glob("cameos/*.svg"), key=lambda file: file.stat().st_size)[-4:]
    door.open()
    responses = [door.get(path) for path in (*named, *(f"/cameos/{file.name}" for file in cameos))]
    assert {each.status for each in responses} == {200} and len(named) > 20
    assert sum(len(each.body) + len(str(each.headers)) for each in responses) < 400_000


def test_the_deck_unfolds_into_the_games_own_cards(door):
    deck = json.loads(gzip.decompress(door.open().get("/deck.json").body))
    for card, lines in zip(PACK, deck["cards"], strict=True):
        assert [deck["lines"][n] for n in lines] == (SPRITES / f"cards/large/{card}.svg").read_text().splitlines()


def test_no_other_path_gives_anything_but_advice(door):
    door.open()
    for path in ("/", "/table.html", "/k7qm4", "/../server.py", "/cameos/../../pyproject.toml", "/messages.d.ts"):
        response = door.get(path)
        assert response.status == 404 and b"Scan the code" in response.body


@pytest.mark.parametrize(
    ("wrong", "status"),
    [
        ({"key": "k7qm4"}, 404),
        ({"host": "rebound.example"}, 403),
        ({"host": "127.0.0.1.rebound.example", "origin": "http://127.0.0.1.rebound.example"}, 403),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_a_wrong_key_host_or_origin_gets_neither_the_socket_nor_the_page(door, wrong, status):
    with pytest.raises(InvalidStatus, match=str(status)):
        door.open().connect(**wrong)
    headers = {name.title(): value for name, value in wrong.items()}
    assert door.get(f"/{wrong.get('key', KEY)}", **headers).status == status
    assert door.line_of(door.connect(origin=f"http://{door.host}"))


@pytest.mark.parametrize("guess", ["key", "token"])
def test_after_a_few_wrong_guesses_even_a_right_one_must_wait_but_a_seated_phone_plays_on(door, monkeypatch, guess):
    monkeypatch.setattr(limits, "GUESSES_A_SECOND", 1e-6)
    seated = door.open().connect()
    for _ in range(limits.GUESSES_AT_ONCE):
        if guess == "key":
            assert door.get("/aaaaa").status == 404
        else:
            door.line_of(guesser := door.connect()).hang_up(guessed=True)
            with pytest.raises(ConnectionClosed, match="1008"):
                list(guesser)
            door.next()
    with pytest.raises((TimeoutError, InvalidMessage)):
        door.connect(open_timeout=0.1)
    door.line_of(seated).deliver("still here")
    assert seated.recv(WAIT) == "still here"


def test_an_allowance_is_so_many_at_once_and_then_so_many_a_second():
    now = 0
    allowance, waits = Allowance(3, 2, lambda: now), []
    for _ in range(5):
        waits.append(allowance.seconds_to_wait())
        now += waits[-1]
        allowance.spend()
    assert waits == [0, 0, 0, 0.5, 0.5] and not allowance.is_full
    now += 1.5
    assert allowance.is_full


def test_a_flood_waits_unread_while_another_phone_is_heard(door, monkeypatch):
    monkeypatch.setattr(limits, "UNSEATED_MESSAGES_A_SECOND", 1e-6)
    flooder, other = door.open().connect(), door.connect()
    for _ in range(2 * limits.UNSEATED_MESSAGES_AT_ONCE):
        flooder.send("flood")
    assert {door.next()[1] for _ in range(limits.UNSEATED_MESSAGES_AT_ONCE)} == {"flood"}
    other.send("card")
    assert door.next()[1] == "card" and not door.server.has_messages


def test_a_flood_that_goes_on_is_dropped_and_a_phone_that_waits_for_each_answer_never_is(door, monkeypatch):
    monkeypatch.setattr(limits, "UNSEATED_MESSAGES_AT_ONCE", 100)
    flooder, other = door.open().connect(), door.connect()
    long_message = "x" * 500
    for _ in range(3 * limits.MAX_UNREAD_BYTES // len(long_message)):
        other.send(long_message)
        assert door.next()[1] == long_message and other.ping().wait(WAIT)
    with pytest.raises(ConnectionClosed):
        for _ in range(2 * limits.MAX_UNREAD_BYTES // len(long_message)):
            flooder.send(long_message)
        for _ in range(3):
            flooder.recv(WAIT)  # a beat, if it is still connected


def test_pings_are_answered_and_count_as_messages(door, monkeypatch):
    monkeypatch.setattr(limits, "UNSEATED_MESSAGES_A_SECOND", 1e-6)
    flooder, other = door.open().connect(), door.connect()
    assert all(flooder.ping().wait(WAIT) for _ in range(limits.UNSEATED_MESSAGES_AT_ONCE))
    flooder.send("flood")
    other.send("card")
    assert door.next()[1] == "card" and not door.server.has_messages


def test_a_message_that_never_ends_is_dropped_though_its_parts_are_empty(door):
    flooder = door.open().raw_socket()
    with suppress(ConnectionError):
        flooder.sendall(b"\x01\x80\0\0\0\0" + b"\x00\x80\0\0\0\0" * limits.BYTES_AT_ONCE)
    assert door.next()[1] is None


def test_empty_messages_are_left_unread_like_any_others(door, monkeypatch):
    """Before 3.14.4, aiohttp counted them as nothing, and queued any number."""
    monkeypatch.setattr(limits, "BYTES_AT_ONCE", 10**9)
    monkeypatch.setattr(limits, "MAX_UNREAD_BYTES", 10**9)
    door.open().raw_socket().sendall(b"\x81\x80\0\0\0\0" * 10_000)
    for _ in range(10):
        door.next()
    (transport,) = door.server.gate.passes
    assert not transport.is_reading()


def test_a_seated_phone_is_heard_before_any_number_of_others_and_each_has_one_message_waiting(door):
    seated = door.open().connect()
    door.line_of(seated).seated = True
    for stranger in [door.connect() for _ in range(10)]:
        for _ in range(5):
            stranger.send("noise")
        assert door.news.acquire(timeout=WAIT)
    seated.send("card")
    assert door.next()[1] == "card"
    assert len({door.server.take()[0] for _ in range(10)}) == 10


def test_a_message_that_is_too_long_closes_its_connection_unheard(door):
    phone = door.open().connect()
    phone.send("x" * limits.MAX_MESSAGE_BYTES)
    phone.send("x" * (limits.MAX_MESSAGE_BYTES + 1))
    assert door.next()[1] == "x" * limits.MAX_MESSAGE_BYTES
    with pytest.raises(ConnectionClosed, match="1009"):
        list(phone)
    assert door.next()[1] is None


def test_a_stalled_phone_is_dropped_and_holds_up_nobody(door):
    stalled, phone = door.open().deaf(), door.connect()
    line = door.line_of(phone)
    for _ in range(3 * limits.MAX_UNSENT):
        stalled.deliver("x" * 200_000)
        line.deliver("table")
        assert phone.recv(WAIT) == "table"
    assert door.next() == (stalled, None)


def test_a_phone_that_falls_silent_is_noticed_and_one_that_listens_hears_a_beat(door, monkeypatch):
    for limit in ("PING_SECONDS", "BEAT_SECONDS"):
        monkeypatch.setattr(limits, limit, 0.02)
    assert door.open().deaf() is door.next()[0]
    assert json.loads(door.connect().recv(WAIT)) == {"type": "beat"}


def test_idle_connections_push_out_each_other_and_never_a_seated_phone(door):
    seated = door.open().connect()
    line = door.line_of(seated)
    line.seated = True
    idle = [door.raw() for _ in range(limits.MAX_CONNECTIONS + 10)]
    assert door.get(f"/{KEY}").status == 200 and idle[0].recv(1) == b""
    assert len(door.server.gate.passes) <= limits.MAX_CONNECTIONS and door.line_of(seated) is line


@pytest.mark.parametrize("noise", [b"\x16\x03\x01\xff\r\n", b"POST / HTTP/1.1\r\n\r\n", b"GET /\xff HTTP/1.1\r\n\r\n"])
def test_what_is_not_a_request_is_dropped_without_a_word(door, noise):
    stranger = door.open().raw()
    stranger.sendall(noise)
    assert b" 200 " not in stranger.recv(100) and door.get(f"/{KEY}").status == 200


def test_closing_frees_the_port_at_once_whoever_is_connected(door):
    door.open().deaf()
    door.raw()
    door.server.close()
    listen("127.0.0.1", door.server.port).close()
