"""Links and servers' addresses, as people give them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whist.cli import main
from whist.model.link import parse_link, parse_server
from whist.model.settings import LINK_LENGTH, Settings
from whist.store.settings_format import decode, encode


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" https://Whist.Example/Club/table#aB-_9 ", "https://whist.example/Club/table#aB-_9"),
        ("whist.example:8443/table#k", "https://whist.example:8443/table#k"),
        ("192.168.1.20:1813/table#k", "http://192.168.1.20:1813/table#k"),
        ("http://[::1]:1813/table#k", "http://[::1]:1813/table#k"),
        ("https://localhost/table#k", "https://localhost/table#k"),
        ("whist.example/table#k-.", "https://whist.example/table#k-"),
        ("https://offered.example/table#https://typed.example/table#k", "https://typed.example/table#k"),
        ("<https://whist.example/table#k_>", "https://whist.example/table#k_"),
        ("Venez\u00a0: «\u00a0https://whist.example/table#k\u00a0»\nÀ ce soir", "https://whist.example/table#k"),
        ("Rules at https://rules.example, [cards](https://whist.example/table#k)!", "https://whist.example/table#k"),
    ],
)
def test_a_link_keeps_its_path_and_key_and_is_https_unless_it_is_at_home(typed, meant):
    assert str(parse_link(typed)) == meant


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["http://whist.example/table#SECRET"], "unencrypted"),
        (["http://localhost.example/table#SECRET"], "unencrypted"),
        (["http://localhost@whist.example/table#SECRET"], "not a table’s link"),
        (["https://whist.example/table"], "not a table’s link"),
        (["https://whist.example:99999/table#SECRET"], "not a table’s link"),
        (["https://[::::]/table#SECRET"], "not a table’s link"),
        (["https://whist.exam\nple.example/table#SECRET"], "not a table’s link"),
        (["Come to http://whist.example/table#SECRET!"], "unencrypted"),
        (["file:///table#SECRET"], "not a table’s link"),
        (["localhost/table#SECRET", "--kiosk"], "cannot be used with --kiosk"),
        (["localhost/table#SECRET", "--game", "german"], "cannot be used with --game"),
        (["localhost/table#SECRET", "statistics"], "cannot be used with statistics"),
    ],
)
def test_a_bad_argument_gives_one_line_without_the_key_and_status_2(flags, why, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["--join", *flags])
    (line,) = capsys.readouterr().err.splitlines()
    assert stopped.value.code == 2 and why in line and "SECRET" not in line


@pytest.mark.thorough
@given(st.lists(st.sampled_from(["http://", "https://", "/table#", "localhost", *"a1.:/[]@#"]) | st.text(max_size=3)))
def test_any_text_is_refused_or_gives_a_link_that_reads_the_same_again(parts):
    try:
        link = parse_link("".join(parts))
    except ValueError as error:
        assert "https" in str(error)
    else:
        assert parse_link(str(link)) == link and parse_server(link.server) == link.server


def test_an_address_is_too_long_if_it_would_be_once_written_in_full():
    longest = parse_server("whist.example/" + "a" * (LINK_LENGTH - len("https://whist.example//")))
    assert len(longest) == LINK_LENGTH and parse_server(longest) == parse_link(f"{longest}table#key").server
    with pytest.raises(ValueError, match="not a table’s link"):
        parse_link(f"{longest.removeprefix('https://')}abc/table#key")


def test_the_settings_keep_the_capitals_of_a_servers_path():
    settings = Settings(server="https://whist.example/Club/")
    assert decode(encode(settings).decode()) == (settings, [])
