"""The talk where each plays alone: every line is true of the hand, and none is said twice."""

from functools import cache
from random import Random

from whist.features.talk.round_talk import round_topic
from whist.features.talk.talk import Talk
from whist.games.german.rules import GermanRules
from whist.games.knock_out.rules import KnockOutRules
from whist.games.match import VariantMatch
from whist.games.nomination.rules import NominationRules
from whist.games.sight import GameSight
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.words.games.talk import RoundTopic, round_lines

COMPANY = list(CHARACTERS.values())


@cache
def finished(rules, seed="talk"):
    """What everybody sees after each hand of a match played at random."""
    match, random, sights = VariantMatch(rules, seed), Random(seed), []
    while not match.winners:
        match, _ = match.deal()
        while match.turn is not None:
            match, _ = match.apply(random.choice(match.legal))
        sights.append(GameSight.of(match, ()))
    return sights


def test_each_character_has_their_own_lines_on_every_topic():
    lines = round_lines()
    assert {(line.character, line.topic) for line in lines} == {
        (key, each) for key in CHARACTERS for each in RoundTopic
    }
    assert len({line.english for line in lines}) == len(lines)


def test_what_is_said_really_happened():
    met = set()
    for rules in (GermanRules(target=10), KnockOutRules(7), NominationRules(5)):
        sights = finished(rules)
        for sight, after in zip(sights, [*sights[1:], None], strict=True):
            hand = sight.public
            for seat in range(rules.players):
                taken, others = hand.won[seat], hand.won[:seat] + hand.won[seat + 1 :]
                bid = hand.bids[seat] if hand.bids else None
                truths = {
                    None: True,
                    RoundTopic.MATCH_WON: seat in sight.winners,
                    RoundTopic.MATCH_LOST: after is None and seat not in sight.winners,
                    RoundTopic.KNOCKED_OUT: after and hand.sizes[seat] and not after.public.sizes[seat],
                    RoundTopic.DOGS_LIFE: after and seat in after.public.dogs,
                    RoundTopic.EXACT_BID: taken == bid,
                    RoundTopic.OVER_BID: bid is not None and taken > bid,
                    RoundTopic.SHORT_OF_BID: bid is not None and taken < bid,
                    RoundTopic.MOST_TRICKS: bid is None and taken > max(others),
                    RoundTopic.OUTPLAYED: rules.name == "german" and taken < 7,
                }
                topic = round_topic(sight, seat)
                assert truths[topic]
                assert hand.sizes[seat] or topic is None
                met.add(topic)
    assert met == {None, *RoundTopic}


def test_one_character_speaks_after_each_hand_and_a_summary_seen_again_says_the_same():
    talk, sights, players = Talk(), finished(NominationRules(5)), COMPANY[:5]
    heard = [talk.about_round(sight, players) for sight in sights]
    assert [len(remarks) for remarks in heard] == [1] * 7
    assert len({remarks[0].line for remarks in heard}) == 7
    assert heard[-1][0].seat in sights[-1].winners
    assert talk.about_round(sights[-1], players) == heard[-1]


def test_a_person_is_given_no_line_even_in_a_characters_name_or_place():
    talk, sight = Talk(), finished(GermanRules(target=10))[0]
    assert talk.about_round(sight, COMPANY[:2])
    assert not talk.about_round(sight, [Player(player.name) for player in COMPANY[:2]])
