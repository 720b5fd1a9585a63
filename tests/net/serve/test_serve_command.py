"""`whist serve` as a process, on the loopback address."""

import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPSConnection
from json import dumps, loads
from urllib.error import HTTPError

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.net.test_fuzz import anything, noise
from tools.served import RemoteClient, behind_caddy, free_port, serving
from whist.cli import main
from whist.model.link import parse_address
from whist.net.serve.options import household_of


@pytest.fixture
def client():
    with ExitStack() as clients:
        yield lambda *arguments, **options: clients.enter_context(closing(RemoteClient(*arguments, **options)))


def get(server, path, method="GET", **headers):
    with closing(HTTPConnection(server.listen, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def test_killed_in_mid_trick_each_table_goes_on_from_its_last_card(tmp_path, client):
    tables = []
    with serving(tmp_path) as server:
        for cards in (1, 2, 6):
            link, token = server.make_table()
            people = [client(link, token * (not seat)).sit(seat, f"Kit {seat}") for seat in range(4)]
            people[0].say("deal")
            for person in people:
                sight = person.until_table(lambda table: table["sight"])["sight"]
            for _ in range(cards):
                last = people[sight["turn"]]
                last.play()
                sight = last.table["sight"]
            tables.append((link, last))
        server.process.kill()
    with serving(tmp_path, listen=server.listen) as server:
        for link, last in tables:
            table = client(link, last.token).until_table()
            assert table["sight"] == last.table["sight"] and not table["events"]
        assert len({line["table"] for line in server.trace("played")}) == 3 and len(server.trace("played")) == 9
        written = (tmp_path / "trace.jsonl").read_text() + (tmp_path / "stderr.txt").read_text()
        assert not any(link.partition("#")[2] in written or last.token in written for link, last in tables)
        assert client(f"{server.url}table#wrong").until(bool)["code"] == "no_table"
    assert server.process.returncode == 0 and not (tmp_path / "stderr.txt").read_text()


def test_an_expert_plays_from_the_pool_and_the_server_loads_no_pygame(tmp_path, client):
    with serving(tmp_path) as server:
        maker = client(*server.make_table())
        for seat, key in ((0, "darcy"), (1, "elizabeth"), (3, "lady-catherine")):
            maker.say("choose", key=f"seat-{seat}", value=key)
        maker.say("deal")
        maker.until_table(lambda table: table["sight"])
        maker.play()
        assert maker.until_table(lambda table: table["sight"]["tricks"])
    program = "import sys, whist.cli, whist.commands.serve; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "aiohttp" in loaded and not {"pygame", "numpy", "whist.ui"} & set(loaded)


def test_its_limits_are_by_the_address_that_a_named_proxy_forwards_and_each_refusal_says_why(tmp_path, client):
    flags = "--tables-per-address", "2", "--max-tables", "3", "--connections-per-address", "2", "--max-connections", "3"
    one, other = ({"X-Forwarded-For": f"203.0.113.9, 192.0.2.{last}"} for last in (1, 2))
    with serving(tmp_path, *flags, "--proxy", "127.0.0.1", "--public-url", "https://whist.example/club") as server:
        link, _ = server.make_table(**one)
        answers = [get(server, "/club/tables", "POST", **headers) for headers in (one, one, other, other)]
        assert [each.status for each in answers] == [200, 429, 200, 503]
        assert "from your address today" in answers[1].text and "is full" in answers[3].text
        for headers, status in ((one, 0), (one, 0), (one, 429), (other, 0), (other, 503)):
            if status:
                with pytest.raises(InvalidStatus, match=str(status)):
                    client(link, additional_headers=headers)
                assert get(server, "/alive", **headers).status == status
            else:
                client(link, additional_headers=headers).until_table()

        assert get(server, "/club").headers["Location"] == "/club/"
        assert get(server, "/club/", Host="whist.example", Origin="https://whist.example").status == 200
        for headers in ({"Host": "rebound.example"}, {"Origin": "https://elsewhere.example"}, {"Origin": "null"}):
            assert get(server, "/tables", "POST", **headers).status == 403
        assert [get(server, "/", **{"X-Forwarded-Proto": each}).status for each in ("https", "http")] == [200, 403]
        refused = get(server, "/alive", "DELETE")
        assert refused.status == 405 and refused.will_close
        refused = get(server, "/", Expect="100-continue, x")
        assert refused.status == 417 and refused.will_close and refused.headers["Server"] == "whist"
        assert {get(server, path).status for path in ("/tables.sqlite", "/../cli.py", "/front.html")} == {404}


def test_a_forwarded_address_is_not_believed_from_anybody_else_and_a_folder_has_one_server(tmp_path, capsys):
    with serving(tmp_path, "--tables-per-address", "1") as server:
        server.make_table(**{"X-Forwarded-For": "192.0.2.1"})
        with pytest.raises(HTTPError, match="429"):
            server.make_table(**{"X-Forwarded-For": "192.0.2.2"})
        with pytest.raises(SystemExit, match="2"):
            main(["serve", "--listen", "127.0.0.1:0", "--data-dir", str(tmp_path)])
    assert "another server is using it" in capsys.readouterr().err


@pytest.mark.thorough
def test_no_noise_on_the_port_or_in_a_socket_stops_the_server_or_reaches_its_log(tmp_path, client):
    with serving(tmp_path, "--connections-per-address", "1000") as server:
        link, token = server.make_table()
        maker = client(link, token).sit(2, "Zoë")
        hellos = st.fixed_dictionaries(
            {"type": st.just("hello"), "version": st.just(1), "table": st.just(link.partition("#")[2]) | st.text()},
            optional={"token": st.text(max_size=9), "languages": st.text(max_size=9), "borrowed": anything},
        )
        lines = st.sampled_from([b"GET /table/socket HTTP/1.1", b"POST /tables HTTP/1.1", b"GET /%00/%ff HTTP/1.1"])
        names = st.sampled_from([b"Host", b"Origin", b"Accept-Language", b"X-Forwarded-For", b"Content-Length"])

        @settings(max_examples=150, deadline=None, derandomize=True)
        @given(noise | hellos.map(dumps), lines, names, st.binary(max_size=12))
        def try_both(frame, line, name, value):
            with connect(f"ws://{server.listen}/table/socket", proxy=None, close_timeout=0) as stranger:
                stranger.send(frame)
                assert loads(stranger.recv(30))["type"] in ("error", "words")
            with socket.create_connection(("127.0.0.1", int(server.listen.rpartition(":")[2])), 30) as stranger:
                headers = {b"Host": b"localhost", name: value}
                stranger.sendall(b"\r\n".join([line, *map(b": ".join, headers.items()), b"", b""]))
                assert b" 500 " not in stranger.recv(30)

        try_both()
        maker.say("deal")
        maker.until_table(lambda table: table["sight"])
        assert maker.play()
    assert not (tmp_path / "stderr.txt").read_text()


def test_a_household_with_ipv6_is_one_address():
    one, same, other = (household_of(parse_address(f"2001:db8:{text}")) for text in ("0:1::5", "0:ff::1", "0:100::5"))
    assert one == same != other and household_of(parse_address("::ffff:192.0.2.1")) == "192.0.2.1"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--listen", "0.0.0.0:0"], "plain HTTP"),
        (["--listen", "[::]:0", "--public-url", "https://whist.example/"], "plain HTTP"),
        (["--public-url", "http://whist.example/"], "unencrypted"),
        (["--public-url", "whist.example"], "should look like"),
        (["--proxy", "caddy"], "should look like"),
        (["--workers", "0"], "above 0"),
    ],
)
def test_it_refuses_to_start_unsafely_in_one_line_before_it_listens(tmp_path, capsys, monkeypatch, flags, cause):
    monkeypatch.setattr("whist.commands.serve.listen", lambda *_: pytest.fail("it listened"))
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--data-dir", str(tmp_path), *flags])
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not on the PATH: .ci/run installs it")
def test_two_servers_and_the_shipped_caddyfile_behind_real_caddy_with_its_local_authority(tmp_path, client):
    port = free_port()
    site = f"localhost:{port}"
    with ExitStack() as running:
        root, second = (
            running.enter_context(
                serving(tmp_path / name, "--public-url", f"https://{site}/{path}", "--proxy", "127.0.0.1")
            )
            for name, path in (("root", ""), ("second", "two/"))
        )
        trust = running.enter_context(behind_caddy(tmp_path, port, {"/two/*": second, "*": root}))
        secrets = []
        for path, server in (("", root), ("two/", second)):
            with closing(HTTPSConnection(site, context=trust, timeout=30)) as connection:
                connection.request("POST", f"/{path}tables", headers={"Origin": f"https://{site}"})
                made = loads(connection.getresponse().read())
            link = f"https://{site}/{path}table#{made['key']}"
            maker = client(link, made["token"], ssl=trust, origin=f"https://{site}").sit(2, "Zoë")
            maker.say("deal")
            maker.until_table(lambda table: table["sight"])
            assert maker.play() in [line["card"] for line in server.trace("played")]
            secrets += made.values()
    log = (tmp_path / "caddy.log").read_text()
    assert "/two/tables" in log and not any(secret in log for secret in secrets)
