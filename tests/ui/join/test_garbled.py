"""Whatever a server sends, the window plays on or says that it cannot understand."""

import json
from random import Random

import pygame
import pytest

from tests.support.nearby import LINK, MAKERS_TOKEN, nearby
from tests.support.stand_ins import BookThinker
from whist.engine import PACK
from whist.net.messages import DealMessage
from whist.ui.join.feature import LinkFeature

ODD = [None, True, -1, 0, 1, 3, 6, 7, 99, 10**30, "", "\0{x}\n" * 200, "knock", "bid 13", "trumps H", [], {}]
ODD += ["tally", "lobby", "summary", "german", "classic", "free", "character", "here", *map(str, PACK[::5])]
UNREAD = {"sight", "events", "guide", "scores", "boards", "values"}  # by the window at its table


def places_in(value):
    """Each list or object inside, with each of its keys."""
    keys = [key for key in value if key not in UNREAD] if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def altered(random, text):
    message = json.loads(text)
    if message["type"] == "words" or random.random() > 0.25:
        return text
    holder, key = random.choice(list(places_in(message)))
    alike = [each for each in ODD if type(each) is type(holder[key]) or each is None]
    if isinstance(holder, list) and random.random() < 0.3:
        del holder[key]
    else:
        holder[key] = random.choice(alike or ODD)
    return json.dumps(message)


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["classic", "german", "knock-out", "nomination"])
def test_one_value_in_a_reply_is_changed_again_and_again(launcher, game):
    random = Random(game)
    puppet = launcher.open(thinker=BookThinker, size=(320, 320), settings={"speak": True})
    feature = puppet.feature(LinkFeature)
    endings = 0
    with nearby(puppet, game=game) as server:
        feature.join(LINK, MAKERS_TOKEN)
        puppet.wait()
        feature.flow.table.main.send(DealMessage())
        server.alter = lambda text: altered(random, text)
        for _ in range(200):
            version = server.room.version
            if puppet.scene.name != "link-lobby":
                puppet.tap(pygame.K_RETURN)
            puppet.wait(40)
            if feature.flow is None or feature.flow.table.ending:
                endings += puppet.reads("cannot understand")
            elif server.room.version != version or puppet.scene.name == "deal" or random.random() < 0.7:
                continue
            puppet.folder.joined.keep([LINK], [MAKERS_TOKEN])
            feature.join(LINK)  # it has stopped, or is waiting for something that it was never told
    assert endings > 5 and len(launcher.trace("played")) > 30 and not launcher.trace("error")
