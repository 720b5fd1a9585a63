"""A person's own costly card, set again."""

import pytest

from tests.store.past_hands import Opinionated, answer, judge_all
from tests.support.stand_ins import BookThinker
from tests.table.tables import ANNE, KIT, Ears, sit, step
from tests.thinking.slow_workers import Computer
from whist.engine import Seat
from whist.features.coach.history import History
from whist.features.puzzles.better_card import BetterCardScript, key_of
from whist.model.player import Player
from whist.table.actions import Play
from whist.table.events import Hinted
from whist.table.worth import choices
from whist.words.refusals import Refuse


@pytest.fixture
def found(folder):
    """Kit's, who sat East with a person opposite."""
    step(sit(folder, rules="club", players=(ANNE, KIT, Player("Zoë"), Player("Inès"))), 52)
    judge_all(folder)
    return answer(folder, folder.shared(History).costly_cards, "Kit")


@pytest.fixture
def costly(found):
    return next(each for each in found if len(choices(each.view)) > 2)


def tried(script, card):
    script.session.step()
    assert script.session.submit(Seat.EAST, Play(card)) is None
    script.session.step()
    assert script.session.finished
    return script.solved


def third_card(costly):
    then = costly.card
    return next(equals[0] for equals in choices(costly.view) if then.played not in equals and then.better not in equals)


def test_each_comes_back_on_its_players_view_and_the_expert_is_shown_no_more(found):
    assert len({key_of(costly) for costly in found}) == len(found) > 1
    for costly in found:
        thinker = Opinionated()
        script = BetterCardScript(costly, thinker)
        assert (
            script.session.people == (Seat.EAST,)
            and script.session.sight(script.session.people).view(Seat.EAST) == costly.view
        )
        assert tried(script, costly.card.better) and script.unaided
        assert {question.view for question in thinker.asked} == {costly.view}
        assert script.session.submit(Seat.EAST, Play(costly.card.played)).kind is Refuse.OUT_OF_TURN


@pytest.mark.parametrize(("thinker", "accepted"), [(Opinionated(cost=0.1), True), (Opinionated(cost=0.4), False)])
def test_another_card_is_accepted_if_the_expert_finds_it_as_good(costly, thinker, accepted):
    assert tried(BetterCardScript(costly, thinker), third_card(costly)) is accepted


def test_the_same_card_is_never_better_and_with_no_expert_only_the_known_answer_is(costly):
    assert not tried(BetterCardScript(costly, Opinionated(cost=0)), costly.card.played)
    assert not tried(BetterCardScript(costly, BookThinker()), third_card(costly))
    assert tried(BetterCardScript(costly, BookThinker()), costly.card.better)


def test_a_card_that_cannot_be_valued_is_no_miss(costly, monkeypatch, clock):
    computer = Computer(monkeypatch, clock)
    computer.is_broken = True
    script = BetterCardScript(costly, computer.thinker)
    for card in third_card(costly), third_card(costly), costly.card.better:
        script.session.step()
        script.session.submit(Seat.EAST, Play(card))
        computer.run(script.session.step, lambda: script.session.finished)
        if card != costly.card.better:
            assert script.is_undecided and not script.solved
            script.try_again()
    assert script.solved and script.unaided


def test_after_two_misses_the_answer_is_pointed_out(costly):
    script = BetterCardScript(costly, Opinionated())
    ears = Ears(script.session, [Seat.EAST])
    for hints in ([], [costly.card.better]):
        tried(script, costly.card.played)
        script.try_again()
        script.session.step(), script.session.step()
        assert [event.reason.card for event in ears.events if isinstance(event, Hinted)] == hints
    assert tried(script, costly.card.better) and not script.unaided
