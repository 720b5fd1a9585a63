"""The initials that may not go on a public board: obscenities and slurs in the game's languages."""

_RUDE = """
    ARS ASS AZZ BUM CNT COC COK COQ COX CUM CUN DCK DIC DIK DIQ DIX DYK FAG FAP FCK FCU FFS FGT FKU FUC FUK FUQ FUX FVK
    GAY HOE HOR JAP JEW JIZ KKK KNT KOC KOK KUM KYS NAZ NGA NGR NIG NZI PAK PEE PIS POO PUS SEX SHT SLT SOB SUK SUX
    TIT TWT VAG WNK WOG WOP WTF XXX YID
    CON CUL FDP NTM PUT ZOB   FIK HUR NSU SAU   ANO HDP PTA
"""


def is_rude(initials: str) -> bool:
    return initials.upper() in _RUDE.split()
