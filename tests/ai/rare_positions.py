"""Positions for the rarer reasons: a deal of the audit's, whether it is at no-trumps, and the play so far."""

import re

from tools.reasons.audit import start
from whist.engine import Card, Hand

RARE = [
    (1, False, "SAS3S7S4S5ST"),
    (1, False, "SAS3S7S4S5STS2S9D5D7DQD4D2DJDTD9"),
    (4, False, "DQDAD2D3S2S7SJS6SAS3STC4C8C6CKCTC9C2C5CQDKD5D4D9D7D8D6H3DJ"),
    (14, False, "D6D8DAD2D4D5DQDKS2S6SJSQD3DJCJS3SAC3S5S8H6H3H9HJS4C5S9STHAH7HQH2H4HTC2HKD9CQH5D7S7H8C4SKDTC6"),
    (21, False, "C3S5CAC2C9"),
    (21, False, "C3S5CAC2C9C6"),
    (32, False, "DKD6D5D2S2S8SKS5SASTS4S6S3SJS7SQDQH2D3DAH5HJHQHAH3HKH9H7D4"),
    (44, False, "D3D5D4D7H2HTHKH3S6STSQS8S3SKS2SACKS7CJC3S9C2S4H4H7H8H9HQD9DJD8H5HAHJC5D2H6C4CTC7DT"),
    (55, False, "DTD3DAD6CTC5CAH2SAS4S3H3DKD9D7D4DJH6DQC3HJH7H5H4HTSQH9H8S2"),
]


def rare_positions():
    for number, no_trumps, plays in RARE:
        yield Hand.start(start(number, no_trumps=no_trumps).deal, map(Card.parse, re.findall("..", plays)))
