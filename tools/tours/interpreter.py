"""Lets a tour ask for buttons by their English labels, whatever language the game is speaking."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from unittest.mock import patch

from tests.support.puppet import Puppet
from whist.words.languages import translations
from whist.words.phrase import ENGLISH, Phrase, speaking


@contextmanager
def in_english(code: str) -> Iterator[None]:
    if code == "en":
        yield
        return
    meanings: defaultdict[object, set[str]] = defaultdict(set)
    for key, said in vars(translations(code))["_catalog"].items():
        meanings[said].add(str(key).partition("\x04")[2])  # such as a lesson's title, which is no Phrase
    say, choose = Phrase.__call__, Puppet.choose

    def overheard(phrase: Phrase, count: int = 1, **places: object) -> str:
        said = say(phrase, count, **places)
        if len(said) < 60 and said not in meanings:
            with speaking(ENGLISH):
                for filled in product(*({each, *meanings.get(each, ())} for each in map(str, places.values()))):
                    meanings[said].add(say(phrase, count, **dict(zip(places, filled, strict=True))))
        return said

    def translated(puppet: Puppet, *labels: str) -> None:
        for label in labels:
            choose(puppet, next((each for each in puppet.controls() if label in meanings.get(each, ())), label))

    with patch.object(Phrase, "__call__", overheard), patch.object(Puppet, "choose", translated):
        yield
