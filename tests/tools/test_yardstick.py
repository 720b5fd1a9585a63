"""The yardstick: its fixed players never change, its referees refuse a foul, and one command gives the figures."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from tools.yardstick import __main__ as figures_command
from tools.yardstick import match
from tools.yardstick.figures import CHARACTERS, FIGURES
from tools.yardstick.kept import claim, read_results
from tools.yardstick.match import Match, play_deal
from tools.yardstick.table import Deal, play_out
from whist.ai.characters import CAST

MANUAL = Path(__file__).parents[2] / "docs" / "players.md"


def total(match):
    return sum(play_deal(match, "public", number).margin for number in range(match.deals))


def always(reply):
    """A command that gives the same reply to every request."""
    return shlex.join([sys.executable, "-c", f"import sys\nfor _ in sys.stdin: print({reply!r}, flush=True)"])


@pytest.mark.parametrize(
    ("match", "tricks"),
    [
        (Match("random", "tips", 30), -57),
        (Match("exact", "random", 3, "german"), 14),
        (Match("sampler:3", "random", 7, "nomination", players=5), 18),
    ],
    ids=["classic", "german", "nomination"],
)
def test_the_fixed_players_play_as_they_always_have(match, tricks):
    assert total(match) == pytest.approx(tricks)


def test_the_sampler_plays_as_it_always_has_with_endplay():
    pytest.importorskip("endplay")
    assert total(Match("sampler:1", "tips", 2, no_trumps=True)) == -2.5


@pytest.mark.parametrize(("game", "player"), [("classic", "tips"), ("german", "steady"), ("nomination", "steady")])
def test_the_luck_of_the_deal_cancels(game, player):
    assert [play_deal(Match(player, player, 7, game), "any", number).margin for number in range(7)] == [0] * 7


def test_thirteen_trumps_take_every_trick():
    hands = tuple(tuple(suit + rank for rank in "23456789TJQKA") for suit in "SHDC")
    players = [lambda view, _: view.legal[0]] * 4
    assert [play_out(Deal(hands, dealer, hands[dealer][0]), players) for dealer in range(4)] == [13, 0, 13, 0]


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (always('{"card": "S1"}'), "played 'S1'"),
        (always('{"error": "too hard"}'), "too hard"),
        (always("hello"), "answered hello"),
        (shlex.join([sys.executable, "-c", ""]), "answered nothing"),
        ("tipz", "'tipz' is not a fixed player"),
        (always('{"card": "SA", "stand_in": "book"}'), "book stood in"),
    ],
    ids=["illegal", "error", "not JSON", "silent", "unknown", "stand-in"],
)
def test_a_player_that_gives_no_legal_card_ends_the_match_with_the_cause(player, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        match.main([player, "tips", "--deals", "2"])
    assert cause in capsys.readouterr().err


def test_a_margin_below_the_least_fails_the_command():
    assert match.main(["random", "tips", "--deals", "10", "--at-least", "0"]) == 1
    assert match.main(["tips", "random", "--deals", "10", "--at-least", "0"]) == 0


def test_the_quick_form_measures_the_game_and_a_stopped_run_is_taken_up(tmp_path, capsys):
    arguments = ["book-tips", "--quick", "--keep", str(tmp_path)]
    figures_command.main(arguments)
    assert re.match(r"book-tips: \+0\.\d+ ± 0\.\d+ over 40 deals; \d+ ms a move", capsys.readouterr().out)

    file = tmp_path / "book-tips.record.jsonl"
    whole = [result.margin for result in read_results(file)]
    file.write_text("".join(file.read_text().splitlines(keepends=True)[:35]))
    figures_command.main(arguments)
    assert [result.margin for result in read_results(file)] == whole


def test_results_kept_with_other_weights_do_not_pass_for_these(tmp_path, capsys):
    game, kept = tmp_path / "game", tmp_path / "kept"
    (game / "whist").mkdir(parents=True)
    (game / "main.py").touch()
    (game / "whist" / "weights.npz").write_bytes(b"old")
    assert claim(kept, game) and claim(kept, game)

    (game / "whist" / "weights.npz").write_bytes(b"new")
    with pytest.raises(SystemExit, match="2"):
        figures_command.main(["book-tips", "--quick", "--measure", str(game), "--keep", str(kept)])
    assert "results of other code or weights" in capsys.readouterr().err


def test_a_comparison_with_nothing_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        figures_command.main(["book-tips", "--quick", "--compare", str(tmp_path)])
    assert "no book-tips.record.jsonl" in capsys.readouterr().err


def test_two_runs_are_compared_deal_by_deal():
    now, earlier = ([match.Result(margin, []) for margin in margins] for margins in ([3, -1, 2], [2, -2]))
    assert figures_command.report("x", now, earlier).endswith("a gain of +1.000 ± 0.000 over 2")


def test_a_name_that_is_no_figures_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        figures_command.main(["expert-tipz"])
    assert "no figure is named expert-tipz" in capsys.readouterr().err


def test_every_character_and_every_figure_of_the_manual_is_measured():
    assert {*CHARACTERS, "elizabeth"} == set(CAST)
    pages = MANUAL.read_text("utf-8")
    in_manual = set(re.findall(r"`((?:expert|book|novice|german|nomination)-[a-z0-9-]+)`", pages))
    assert in_manual == {name for name in FIGURES if not name.startswith("character-")}
