"""What the screens say while the expert is slow or unavailable."""

from pygame import K_RETURN

from tests.store.past_hands import Opinionated
from tests.ui.coach.test_review import reviewing
from whist.ui.daily.flow import DailyFlow


class Faltering(Opinionated):
    """It answers so many questions, and is then unavailable until a test allows it more."""

    allowed = 3

    def _consult(self, question):
        self.is_unavailable = len(self.asked) >= self.allowed
        if not self.is_unavailable:
            super()._consult(question)


def test_a_review_that_is_held_up_says_how_far_it_got_and_gives_no_verdict(launcher):
    puppet = reviewing(launcher, Faltering)
    analysis = puppet.scene.study.analysis
    puppet.wait_until(lambda: analysis.is_held_up)
    assert puppet.reads("The expert is not answering")
    assert puppet.reads(f"Cards judged so far: {len(analysis.worths)} of 13")
    assert not puppet.reads("on average") and not puppet.reads("No costly card") and not puppet.reads("Par:")
    puppet.scene.study.subject.thinker.allowed = 1000
    puppet.wait_until(lambda: analysis.done)
    assert puppet.reads("on average") and puppet.reads("Par:") and not puppet.reads("so far")


def test_todays_deals_say_why_the_other_tables_wait(launcher):
    puppet = launcher.open(thinker=Faltering)
    puppet.feature(DailyFlow).open()
    puppet.settle()
    puppet.press(K_RETURN)
    puppet.finish_the_hand()
    assert puppet.reads("The expert is not answering, so the other tables must wait")
