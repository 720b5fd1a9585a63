"""The one piece of advice with which a lost evening ends."""

from collections import Counter
from collections.abc import Sequence

from whist.features.season.evenings import Evening
from whist.features.season.goals import Aim, Marks
from whist.model.cast import EVERYBODY
from whist.words.season import Maxim, SeasonAdvice


def advice(evening: Evening, hands: Sequence[Marks]) -> str:
    """The maxim that was broken most, or else the evening's own knack, the worst hand, or that it was the cards."""
    slips = Counter(name for hand in hands for _, name in hand.slips)
    if slips:
        name, _ = slips.most_common(1)[0]
        return SeasonAdvice.MAXIM(maxim=Maxim[name]())
    if evening.asks(Aim.LAST_TRICKS):
        return SeasonAdvice.LAST_TRICK()
    if not evening.has_a_rival:
        return SeasonAdvice.EVERY_TRICK()
    rival = EVERYBODY[evening.rival].shown_name
    shortfalls = [hand.par - hand.tricks for hand in hands]
    if sum(shortfalls) <= 0:
        return SeasonAdvice.THE_CARDS(name=rival)
    worst = max(shortfalls)
    return SeasonAdvice.WORST_HAND(worst, name=rival, number=shortfalls.index(worst) + 1)
