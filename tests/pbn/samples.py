"""Records for the tests of reading."""

from random import Random

from whist.engine import Hand, numbered_deal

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


def played(number, cards=52):
    """A numbered deal, after that many cards chosen at random."""
    hand, random = Hand.start(numbered_deal("pbn", number)), Random(number)
    for _ in range(cards):
        hand = hand.play(random.choice(hand.legal))
    return hand
