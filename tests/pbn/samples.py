"""Records for the tests of reading."""

from random import Random

from hypothesis import settings

from whist.engine import Hand, Trumps, numbered_deal
from whist.engine.deals import with_trumps
from whist.pbn import parse

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=50)

DEAL = "N:KT742.A96.983.T9 J965.K543.5.Q843 3.J72.AQJ764.J62 AQ8.QT8.KT2.AK75"

# North-South take eight tricks and hold three honours. The first trick is on line 9.
WHIST = f"""\
[Event "Tuesday at Mrs Philips's"]
[North "Zoë"]
[South "Mr Collins"]
[Dealer "W"]
[Deal "{DEAL}"]
[Contract "1D"]
[TurnUp "DT"]
[Play "N"]
S4 S5 S3 S8
S2 S6 D4 SA
D3 D5 DA D2
HA H3 H2 H8
D9 S9 DJ DK
C9 C3 C2 CK
CT C4 C6 CA
D8 C8 CJ C5
SK SJ H7 SQ
H9 HK HJ HT
H6 H4 D6 HQ
S7 H5 DQ DT
ST CQ D7 C7
"""

BRIDGE = WHIST.replace('[Dealer "W"]', '[Dealer "S"]').replace('[TurnUp "DT"]', '[Declarer "W"]')

# South holds every winner, and is the declarer in spades.
PLAIN_DEAL = "N:T98.T98.T987.T98 765.765.654.7654 AKQJ.AKQ.AKQ.AKQ 432.J432.J32.J32"
PLAIN = f'[Board "1"]\n[Dealer "N"]\n[Deal "{PLAIN_DEAL}"]\n[Declarer "S"]\n[Contract "4S"]\n[Play "W"]\n'


def read(text):
    return parse(text.encode())


def played(number, cards=52, trumps=Trumps.TURNED):
    """A numbered deal, after that many cards chosen at random."""
    hand, random = Hand.start(with_trumps(numbered_deal("pbn", number), trumps, number)), Random(number)
    for _ in range(cards):
        hand = hand.play(random.choice(hand.legal))
    return hand
