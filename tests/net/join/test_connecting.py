"""The window's client over real sockets on the loopback address: to `whist serve`, and to servers that go wrong."""

import json
import shutil
import socket
from contextlib import closing, contextmanager
from functools import partial
from threading import Event, Thread
from time import monotonic

import pytest
from websockets.sync.server import serve

from tools.served import PATIENCE, behind_caddy, free_port, serving
from whist.model.link import parse_link
from whist.net.join.line import NotMade, SocketLine, make_table
from whist.net.join.reading import MAX_REPLY_BYTES
from whist.net.join.table import RemoteTable
from whist.net.messages import VERSION, DealMessage, PlayMessage

thorough = pytest.mark.thorough


class Visitor:
    """A `RemoteTable` with no window."""

    def __init__(self, link, *tokens):
        self._woken = Event()
        self.told = []
        dial = partial(SocketLine, wake=self._woken.set)
        self.table = RemoteTable(parse_link(link), tokens, dial, monotonic, self.told.append)

    def until(self, ready):
        for _ in range(10 * PATIENCE):
            self._woken.clear()
            self.table.update()
            if ready(self.table):
                return self.table
            self._woken.wait(0.1)
        raise TimeoutError

    @property
    def trouble(self):
        table = self.until(lambda table: table.ending or table.failure)
        table.close()
        return (table.ending or table.failure)()

    def deal_alone(self):
        self.until(lambda table: table.state).sit(2, "Zoë")
        self.until(lambda table: table.seats).main.send(DealMessage())
        return self.until(lambda table: table.state.moves.cards)


@contextmanager
def stand_in_server(frame):
    """It answers `hello` with that frame. Gives its link, and what it has heard."""
    heard = []

    def converse(connection):
        heard.append(connection.recv())
        connection.send(frame)
        heard.extend(connection)

    with serve(converse, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.socket.getsockname()[1]}/table#key", heard


@contextmanager
def other_server(status, header="Server: other"):
    """It answers one request with that status, whatever is asked. Gives a link to it."""

    def answer():
        connection, _ = listener.accept()
        with connection:
            connection.recv(65_536)
            connection.sendall(f"HTTP/1.1 {status} No\r\n{header}\r\nContent-Length: 0\r\n\r\n".encode())

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=answer, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/table#key"


def error(code, text="No"):
    return json.dumps({"type": "error", "code": code, "text": text, "final": True})


@pytest.mark.parametrize(
    ("frame", "sentence"),
    [
        (error("old_client"), "Upgrade your copy"),
        (error("old_server"), "Whoever runs it must upgrade"),
        (json.dumps({"type": "words", "version": VERSION + 1, "words": {}, "cards": [], "letters": []}), "your copy"),
        (error("table_full"), "Too many people"),
        (error("unheard_of", "Closed\x1b[2J for tea"), "Closed [2J for tea"),
        ("<html>", "cannot understand"),
        (b"binary", "cannot understand"),
        ('{"type": "table"}', "cannot understand"),
        ("[" * 100_000, "cannot understand"),
        (json.dumps({"type": "notice", "text": "x" * MAX_REPLY_BYTES}), "cannot understand"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_wrong_answer_has_its_sentence(frame, sentence):
    with stand_in_server(frame) as (link, _):
        assert sentence in Visitor(link).trouble


@pytest.mark.parametrize(
    ("status", "sentence"),
    [(200, "no whist server"), (404, "no whist server"), (429, "too many"), (503, "is full"), (502, "does not answer")],
)
def test_each_refusal_of_the_socket_has_its_sentence(status, sentence):
    with other_server(status) as link:
        assert sentence in Visitor(link).trouble


def test_a_token_does_not_follow_a_redirection():
    with stand_in_server(error("no_table")) as (elsewhere, heard):
        location = elsewhere.replace("#key", "/socket")
        with other_server(307, f"Location: {location}") as link:
            assert "no whist server" in Visitor(link, "token").trouble
    assert not heard


def test_no_server_no_name_and_no_tls_each_have_their_sentence(monkeypatch):
    with closing(socket.socket()) as unheard:
        unheard.bind(("127.0.0.1", 0))
        server = f"http://127.0.0.1:{unheard.getsockname()[1]}/"
        assert "does not answer" in Visitor(f"{server}table#key").trouble
        with pytest.raises(NotMade) as refusal:
            make_table(server)
        assert "does not answer" in refusal.value.reason()
    with other_server(400) as link:
        assert "No secure connection" in Visitor(link.replace("http:", "https:")).trouble

    def find_nothing(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", find_nothing)
    with closing(socket.socket()) as unheard:
        unheard.bind(("127.0.0.1", 0))
        name = f"localhost:{unheard.getsockname()[1]}"
        assert f"{name} cannot be found" in Visitor(f"{name}/table#key").trouble


@thorough
def test_a_made_table_is_played_through_a_kill_of_its_server_and_its_limits_are_told(tmp_path):
    with serving(tmp_path, "--tables-per-address", "1") as server:
        made = make_table(server.url)
        with pytest.raises(NotMade) as refusal:
            make_table(server.url)
        assert "Too many tables" in refusal.value.reason()
        assert "no table at this link" in Visitor(f"{server.url}table#wrong").trouble
        visitor = Visitor(f"{server.url}table#{made.key}", made.token)
        before = visitor.deal_alone().hand
        server.process.kill()
        visitor.until(lambda table: table.failure)
    with serving(tmp_path, listen=server.listen):
        table = visitor.until(lambda table: not table.failure and table.state.moves.cards)
        assert table.hand == before
        table.main.send(PlayMessage(table.state.n, table.state.moves.cards[0]))
        visitor.until(lambda table: table.hand.moves > before.moves).close()


@thorough
@pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not on the PATH: .ci/run installs it")
def test_through_caddy_under_a_path_once_its_authority_is_trusted(tmp_path, monkeypatch):
    port = free_port()
    address = f"https://localhost:{port}/Club/"
    with (
        serving(tmp_path / "server", "--public-url", address, "--proxy", "127.0.0.1") as server,
        behind_caddy(tmp_path, port, {"/Club*": server}),
    ):
        refused = Visitor(f"{address}table#key")
        refused.until(lambda table: table.failure and "certificate" in table.failure()).close()
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "caddy/pki/authorities/local/root.crt"))
        made = make_table(address)
        table = Visitor(f"{address}table#{made.key}", made.token).deal_alone()
        assert len(table.hand.positions[0].game.held(2)) == 13
        onlooker = Visitor(str(table.link))
        assert not onlooker.until(lambda seen: seen.hand).hand.positions[0].game.held(2)
        table.leave()
        onlooker.until(lambda seen: seen.state.seats[2].state == "left").close()
