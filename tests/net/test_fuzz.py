"""A bad message gets an error and changes nothing, whoever sends it and whenever."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.net.rooms import Party, held, letter, playable
from whist.engine import PACK

KINDS = "hello sit leave return play hint weigh finish next stand-in".split()  # noqa: SIM905
FIELDS = "type token borrowed name seat card n way".split()  # noqa: SIM905
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from([*KINDS, "S", "SA"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=2),
    max_leaves=3,
)
noise = st.binary(max_size=20) | st.text(max_size=20) | anything.map(json.dumps)
seats, cards = st.integers(0, 6), st.sampled_from(list(map(str, PACK)))
NOW = -1  # for the number of the state when the message is sent
numbers = st.sampled_from([NOW, NOW, NOW, 0])
well_formed = st.one_of(
    st.fixed_dictionaries({"type": st.just(kind), **fields})
    for kind, fields in {
        "bid": {"n": numbers, "bid": st.integers(0, 7)},
        "knock": {"n": numbers},
        "deal": {},
        "hello": {
            "version": st.just(1),
            "token": st.text(max_size=4),
            "borrowed": st.booleans(),
            "languages": st.text("defr-,", max_size=6),
        },
        "sit": {"seat": seats, "name": st.text(max_size=20)},
        "leave": {},
        "return": {},
        "play": {"n": numbers, "card": cards},
        "hint": {"n": numbers},
        "weigh": {"n": numbers, "card": cards},
        "finish": {"n": numbers},
        "next": {"n": numbers, "way": st.just("next_hand")},
        "stand-in": {"n": numbers, "seat": seats},
    }.items()
)
spoilt = st.builds(lambda message, name, value: message | {name: value}, well_formed, st.sampled_from(FIELDS), anything)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 2), noise | well_formed | spoilt), min_size=10, max_size=25))
def test_whatever_is_refused_changes_nothing_and_no_phone_ever_sees_anothers_cards(dealt, messages):
    party = Party("ES")
    phones = [*party.phones.values(), party.call()]
    if dealt:
        party.deal()

    def state():
        return (
            party.seats.players,
            party.host.requests.waiting,
            dealt and (party.session.save, party.host.awaited, party.number),
            [each.table for each in phones],
        )

    for sender, message in messages:
        if isinstance(message, dict):
            message = json.dumps(message | ({"n": party.number} if dealt and message.get("n") == NOW else {}))
        before = state()
        if phones[sender].send(message):
            assert state() == before
        elif dealt:
            party.run()
            assert all(held(each) == (party.holding(letter(each)) if letter(each) else []) for each in phones)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[" * 1000,
        "9" * 1000,
        '{"type": "play"}',
        '{"type": ["play"]}',
        '{"type": "undo"}',
        '{"n": NOW, "card": "CARD"}',
        '{"type": "play", "n": NOW.0, "card": "CARD"}',
        '{"type": "play", "n": "NOW", "card": "CARD"}',
        '{"type": "play", "n": NaN, "card": "CARD"}',
        '{"type": "play", "n": NOW, "card": "CARD "}',
        '{"type": "play", "n": NOW, "card": "CARD", "seat": "N"}',
        '{"type": "hello", "version": 1, "token": "", "borrowed": false, "languages": ""}',
    ],
)
def test_a_message_of_the_wrong_shape_is_garbled(text):
    party = Party("NESW").deal()
    phone = party.on_turn
    assert phone.send(text.replace("NOW", str(party.number)).replace("CARD", playable(phone)[0])) == "garbled"
    assert phone.send(json.dumps({"type": "play", "n": party.number, "card": playable(phone)[0]}).encode())
    assert not party.session.hand.plays and party.play().session.hand.plays
