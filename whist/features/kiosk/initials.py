"""The initials that may go on a public board: three Latin letters that offend in none of the game's languages."""

import unicodedata
from string import ascii_uppercase

LETTERS = 3
_RUDE = """
    ARS ASS AZZ BUM CNT COC COK COQ COX CUM CUN DCK DIC DIK DIQ DIX DYK FAG FAP FCK FCU FFS FGT FKU FUC FUK FUQ FUX FVK
    GAY HOE HOR JAP JEW JIZ KKK KNT KOC KOK KUM KYS NAZ NGA NGR NIG NZI PAK PEE PIS POO PUS SEX SHT SLT SOB SUK SUX
    TIT TWT VAG WNK WOG WOP WTF XXX YID
    CON CUL FDP NTM PUT ZOB   FIK HUR NSU SAU   ANO HDP PTA
"""


def is_rude(initials: str) -> bool:
    return initials.upper() in _RUDE.split()


def latin_capitals(typed: str) -> str:
    """The letters A to Z that are in `typed`, without their accents."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", typed).upper() if letter in ascii_uppercase)


def can_be_signed(initials: str) -> bool:
    return len(initials) == LETTERS and not is_rude(initials)
