"""A code gives the same deals whether it is typed, pasted or given to --seed."""

import pygame
import pytest

from whist.commands.arguments import build_parser
from whist.engine import numbered_deal
from whist.words.alphabets import CODE_LENGTH


def deal_of_the_flag(code):
    return numbered_deal(build_parser().parse_args(["--seed", code]).seed, 0)


def paste(puppet, text):
    pygame.scrap.put_text(text)
    puppet.tap(pygame.K_v, pygame.KMOD_LCTRL)


@pytest.fixture
def asked(launcher):
    puppet = launcher.open(size=(480, 320))
    puppet.choose("New game", "Code")
    return puppet


@pytest.mark.parametrize(
    "code",
    ["It is a truth universally acknowledged", "  straße  ΐ ǆ ", "Zoe\u0308’s 李明 😀", "x" * (CODE_LENGTH - 1) + "y"],
)
@pytest.mark.parametrize("pasted", [False, True])
def test_a_code_gives_the_deals_of_the_flag(asked, code, pasted):
    if pasted:
        paste(asked, f"{code}\r\n")
    else:
        for letter in code:
            asked.type(letter)
    asked.draw()
    asked.choose("Done", "Deal")
    assert asked.session.hand.deal == deal_of_the_flag(code)


def test_a_code_over_the_limit_is_refused_whole_in_both_places(asked, capsys):
    code = "x" * (CODE_LENGTH + 1)
    paste(asked, code)
    assert asked.scene.text == "" and asked.reads("There is room for 1")
    with pytest.raises(SystemExit):
        deal_of_the_flag(code)
    assert "at most 1,000" in capsys.readouterr().err
