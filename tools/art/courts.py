from tools.art.pips import pip
def court(suit: str, name: str, corner: complex, plain: bool) -> str:
    return pip(suit, 125 + 175j, 80)
