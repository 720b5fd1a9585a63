"""A phone is sent only what its seat may see."""

import json
import random
import re

import pytest

from tests.net.rooms import Party, offers
from whist.engine import Deal, Seat, numbered_deal


def cards_in(messages):
    return set(re.findall(r"\b[SHDC][2-9TJQKA]\b", json.dumps(messages)))


@pytest.mark.parametrize("seed", ["PEMBERLEY", "LONGBOURN"])
def test_no_message_names_a_hidden_card_the_cut_cards_or_the_code(seed):
    party = Party("NES")
    onlooker = party.call()
    party.deal(seed=seed)
    deal = party.session.hand.deal
    while not party.session.finished:
        party.on_turn.send(json.dumps(offers(party.on_turn)["Hint"]))
        party.session.step()
        party.play()
        for seat, phone in party.phones.items():
            known = {*deal.hands[Seat.parse(seat)], deal.turn_up, *party.session.hand.plays}
            assert cards_in(phone.heard) <= set(map(str, known)) and seed not in json.dumps(phone.heard)
            phone.heard.clear()
    assert len(cards_in(party.phones["N"].table)) == 52 and not cards_in(onlooker.heard)


@pytest.mark.parametrize("tricks", [0, 3, 9])
def test_redealing_the_hidden_cards_changes_nothing_that_a_phone_is_sent(tricks):
    def heard_by_south(deal, plays):
        party = Party("NESW").deal(deals=[deal])
        for card in plays:
            party.on_turn.send(json.dumps(offers(party.on_turn)["Hint"]))
            party.session.step()
            assert not party.on_turn.say("play", n=party.number, card=str(card))
            party.run()
        return re.sub(r'"(n|token)": "?\w+', "", json.dumps(party.phones["S"].heard))

    deal = numbered_deal("honesty", tricks)
    plays = Party("NESW").deal(deals=[deal]).play(4 * tricks).session.hand.plays
    hidden = [card for hand in deal.hands for card in hand if card not in (*plays, *deal.hands[2], deal.turn_up)]
    swaps = {}
    for suit in {card.suit for card in hidden}:  # within each suit, so that the same plays are legal
        cards = [card for card in hidden if card.suit == suit]
        swaps |= zip(cards, random.Random(1).sample(cards, len(cards)), strict=True)
    other = Deal(
        tuple(tuple(swaps.get(c, c) for c in hand) for hand in deal.hands), deal.dealer, deal.trump, deal.turn_up
    )
    assert list(map(set, other.hands)) != list(map(set, deal.hands))
    assert heard_by_south(other, plays) == heard_by_south(deal, plays)
