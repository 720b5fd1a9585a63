"""Choosing the rules, the company and the deals of a new match."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from whist.ai.characters import CAST
from whist.engine import PRESETS, Deal, Honours, Rules, Seat, Trumps
from whist.engine.rules import TARGETS
from whist.model.cast import CHARACTERS, PERSON
from whist.model.company_choice import with_characters_of, with_name, with_player
from whist.model.player import LEVELS, Player, main_seat_of, people_among
from whist.model.settings import Settings
from whist.table.narrator import narrator_of
from whist.ui.input.intents import Do, Intent
from whist.ui.match.portraits import Portrait, draw_seating, seat_at
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Choice, ListRow, Row, Tabs, cycle
from whist.ui.menu.tiles import in_lines
from whist.ui.paint.canvas import Canvas
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.characters import manner_of
from whist.words.names import LevelName, SeatName, rules_summary, rules_title, seat_name, show_code
from whist.words.new_game import HonoursName, HonoursNote, LevelNote, PresetNote, Setup, TrumpsName, TrumpsNote
from whist.words.phrase import Phrase
from whist.words.speech import headed
from whist.words.title import TitleEntry

# The settings that this page chooses.
_CHOSEN = ("target", "honours", "rubber", "trumps", "company", "plain_seats", "names", "open_hands")


def _manner_note(player: Player) -> str:
    return manner_of(player.plays_as) if player.plays_as else LevelNote[str(player.level).upper()]()


class OtherWay(NamedTuple):
    """A way to play that has a button beside Deal."""

    label: Phrase
    note: Phrase
    open: Callable[[], object]


class NewGame(Page):
    """The page on which a match is set up. It edits a draft of the settings, which is kept only on dealing."""

    name = "new-game"
    tabs = (Setup.GAME, Setup.PLAYERS)
    width = 1180
    least_height = 784
    margin = 8  # so that the rows of the game fit without scrolling
    has_notes = True
    has_frontispiece = True

    def __init__(
        self,
        stage: Stage,
        seed: str,
        deals: tuple[Deal, ...],
        deal: Callable[[str, tuple[Deal, ...], dict[str, Any]], object],
        ask_name: Callable[[Seat, Sequence[Player], Callable[[Player], object]], object],
        ask_code: Callable[[str, Callable[[str], object]], object],
        with_profiles: Callable[[Sequence[Player]], Sequence[Player]],
        others: Sequence[OtherWay],
        keep_settings: Callable[..., object],
    ) -> None:
        super().__init__(stage, TitleEntry.NEW_GAME)
        self.draft = stage.settings
        self.deals = deals
        self.seed = seed
        self._others = others
        self._keep_settings = keep_settings
        self._on_deal = deal
        self._ask_name = ask_name
        self._ask_code = ask_code
        self._with_profiles = with_profiles
        self.focus = -1, 0
        self.seat = main_seat_of(self.draft.players).partner  # the one that is being filled

    @property
    def _scoring(self) -> Rules:
        """The rules as the presets know them. Any preset may be played with any kind of trumps."""
        return replace(self.draft.rules, trumps=Trumps.TURNED)

    def handle(self, intent: Intent) -> None:
        clicked = intent.target(partial(seat_at, self.sheet().frontispiece)) if intent.do is Do.CONFIRM else None
        if clicked is not None:
            self.stage.audio.play("confirm")
            self.tab = Setup.PLAYERS
            self.seat = clicked
            self.first = 0
        elif intent.do is Do.MENU:  # anybody may press Start, so it only points the way to the deal
            self.focus = -1, 0
        else:
            super().handle(intent)

    def body(self) -> list[Line]:
        return self._game() if self.tab is Setup.GAME else self._players()

    def foot(self) -> list[Row]:
        return [
            Button(Setup.DEAL(), self._deal, Setup.DEAL_NOTE(rules=rules_summary(self.draft.rules))),
            *(Button(way.label(), partial(self._go, way), way.note()) for way in self._others),
            *super().foot(),
        ]

    def draw_frontispiece(self, canvas: Canvas, box: FRect) -> None:
        draw_seating(
            canvas, box, self._with_profiles(self.draft.players), self.seat if self.tab is Setup.PLAYERS else None
        )

    def _game(self) -> list[Line]:
        rules = self._scoring
        main_seat = main_seat_of(self.draft.players)
        step = self._stepper
        preset = rules_title(rules) if rules.preset else Setup.OWN_RULES()
        note = PresetNote[rules.preset.upper()]() if rules.preset else ""
        honours = rules.honours.name
        length = Setup.RUBBER if rules.rubber else Setup.ONE_GAME
        trumps = self.draft.rules.trumps.name
        return [
            Choice(Setup.RULES(), preset, self._step_preset, note),
            Choice(Setup.TARGET(), str(rules.target), step("target", TARGETS), Setup.TARGET_NOTE()),
            Choice(
                Setup.HONOURS(),
                HonoursName[honours](),
                step("honours", list(map(str, Honours))),
                HonoursNote[honours](),
            ),
            Choice(Setup.LENGTH(), length(), step("rubber"), Setup.LENGTH_NOTE()),
            Choice(Setup.TRUMPS(), TrumpsName[trumps](), step("trumps", list(map(str, Trumps))), TrumpsNote[trumps]()),
            *self._level(Setup.OPPONENTS, main_seat.left, main_seat.right),
            *self._level(Setup.PARTNER, main_seat.partner),
            ListRow(Setup.CODE(), self._spell_code, Setup.CODE_NOTE(), value=self._code_label()),
        ]

    def _players(self) -> list[Line]:
        players = self.draft.players
        seats = [SeatName[seat.name] for seat in Seat]
        portraits = [self._person_portrait(), *map(self._character_portrait, CAST)]  # the weakest first
        names: list[Row] = [
            Button(Setup.NAME(seat=seat_name(seat)), partial(self._spell_name, seat), Setup.NAME_NOTE(), 19)
            for seat in people_among(players)
        ]
        lines = [Tabs(seats, seats[self.seat], self._turn_to, "seats"), *in_lines(portraits, 5), names]
        if len(names) > 1:
            hands = Setup.OPEN if self.draft.open_hands else Setup.CURTAINED
            lines.append(Choice(Setup.HANDS(), hands(), self._stepper("open_hands"), Setup.HANDS_NOTE()))
        return lines

    def _person_portrait(self) -> Portrait:
        here = self._with_profiles(self.draft.players)[self.seat]
        player = here if here.is_person else Player()
        choose = partial(self._fill_seat, PERSON)
        return Portrait(Setup.PERSON(), choose, Setup.PERSON_NOTE(), player=player, seated=here.is_person)

    def _character_portrait(self, key: str) -> Portrait:
        character = CHARACTERS[key]
        seated = key == self.draft.company[self.seat]
        note = _manner_note(self.draft.players[self.seat] if seated else character)  # a flag may have made it plain
        return Portrait(character.shown_name, partial(self._fill_seat, key), note, player=character, seated=seated)

    def reading(self) -> Reading:
        """Who sits where, so that a change of seat is heard."""
        page = super().reading()
        name = narrator_of(self.draft.players).name
        return page._replace(lines=[*page.lines, *(headed([seat_name(seat)], [name(seat)]) for seat in Seat)])

    def _level(self, label: Setup, *seats: Seat) -> list[Row]:
        """The row that chooses the level of the computers at those seats. There is none if people have them all."""
        computers = [self.draft.players[seat] for seat in seats if not self.draft.players[seat].is_person]
        if not computers:
            return []
        levels = {str(player.level) for player in computers}
        level = levels.pop() if len(levels) == 1 else "mixed"
        notes = {_manner_note(player) for player in computers}
        note = notes.pop() if len(notes) == 1 else Setup.OWN_MANNERS()

        def step(by: int) -> None:
            self._set_draft(with_characters_of(self.draft, cycle(LEVELS, level, by), seats))

        return [Choice(label(), LevelName[level.upper()](), step, note)]

    def _code_label(self) -> str:
        if self.deals:
            return Setup.FROM_FILE(len(self.deals))
        return show_code(self.seed) or Setup.NO_CODE()

    def _set_draft(self, draft: Settings) -> None:
        self.edited()
        self.draft = draft

    def _set(self, **values: Any) -> None:
        self._set_draft(replace(self.draft, **values))

    def _stepper(self, setting: str, choices: Sequence[object] = (False, True)) -> Callable[[int], None]:
        """What steps that setting through its `choices`."""
        return lambda by: self._set(**{setting: cycle(choices, getattr(self.draft, setting), by)})

    def _step_preset(self, by: int) -> None:
        rules = cycle(list(PRESETS.values()), self._scoring, by)
        self._set(target=rules.target, honours=str(rules.honours), rubber=rules.rubber)

    def _turn_to(self, name: Phrase) -> None:
        self.seat = Seat[name.name]

    def _fill_seat(self, key: str) -> None:
        draft = with_player(self.draft, self.seat, key)
        if draft:
            self._set_draft(draft)
        else:
            self.stage.notices.show_only(Setup.NOBODY())

    def _spell_code(self) -> None:
        def done(code: str) -> None:
            self.seed = code
            self.deals = ()

        self._ask_code(self.seed, done)

    def _spell_name(self, seat: Seat) -> None:
        def done(person: Player) -> None:
            self._set_draft(with_name(self.draft, seat, person.name))

        self._ask_name(seat, self.draft.players, done)

    def _deal(self) -> None:
        self._on_deal(self.seed, self.deals, self._choices())

    def _go(self, way: OtherWay) -> None:
        self._keep_settings(**self._choices())
        way.open()

    def _choices(self) -> dict[str, Any]:
        return {name: getattr(self.draft, name) for name in _CHOSEN}
