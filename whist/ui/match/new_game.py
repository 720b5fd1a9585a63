"""Choosing the rules, the company and the deals of a new match."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from whist import clock
from whist.ai.characters import CAST
from whist.engine import PRESETS, Deal, Honours, Rules, Seat, Trumps
from whist.engine.rules import TARGETS
from whist.model.cast import CHARACTERS, PERSON, with_level
from whist.model.player import LEVELS, Player, main_seat_of, people_among
from whist.table.narrator import narrator_of
from whist.ui.input.intents import Do, Intent
from whist.ui.match.seating import Portrait, draw_seating, seat_at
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

Spelt = Callable[[str], object]
_CHOSEN = ("target", "honours", "rubber", "trumps", "company", "plain_seats", "names", "open_hands")


def _manner_note(player: Player) -> str:
    return manner_of(player.plays_as) if player.plays_as else LevelNote[str(player.level).upper()]()


class NewGame(Page):
    name = "new-game"
    tabs = (Setup.GAME, Setup.PLAYERS)
    width = 1180
    least_height = 784
    margin = 8  # so that the nine rows of the game fit without scrolling
    has_notes = has_frontispiece = True

    def __init__(
        self,
        stage: Stage,
        seed: str,
        deals: tuple[Deal, ...],
        deal: Callable[[str, tuple[Deal, ...], dict[str, Any]], object],
        ask_name: Callable[[Seat, Sequence[Player], Callable[[Player], object]], object],
        ask_code: Callable[[str, Spelt], object],
        dressed: Callable[[Sequence[Player]], Sequence[Player]],
    ) -> None:
        super().__init__(stage, TitleEntry.NEW_GAME)
        self.draft, self.deals = stage.settings, deals
        self._code = seed
        self._of_the_day = False  # its code is the date at the moment of dealing
        self._on_deal, self._ask_name, self._ask_code, self._dressed = deal, ask_name, ask_code, dressed
        self.focus = -1, 0
        self.seat = main_seat_of(self.draft.players).partner  # the one that is being filled

    @property
    def seed(self) -> str:
        return clock.today().isoformat() if self._of_the_day else self._code

    @property
    def _scoring(self) -> Rules:
        """The rules as the presets know them. Any preset may be played with any kind of trumps."""
        return replace(self.draft.rules, trumps=Trumps.TURNED)

    def handle(self, intent: Intent) -> None:
        clicked = intent.target(partial(seat_at, self.sheet().frontispiece)) if intent.do is Do.CONFIRM else None
        if clicked is not None:
            self.stage.audio.play("confirm")
            self.tab, self.seat, self.first = Setup.PLAYERS, clicked, 0
        elif intent.do is Do.MENU:  # anybody may press Start, so it only points the way to the deal
            self.focus = -1, 0
        else:
            super().handle(intent)

    def body(self) -> list[Line]:
        return self._game() if self.tab is Setup.GAME else self._players()

    def foot(self) -> list[Row]:
        return [
            Button(Setup.DEAL(), self._deal, Setup.DEAL_NOTE(rules=rules_summary(self.draft.rules))),
            *super().foot(),
        ]

    def draw_frontispiece(self, canvas: Canvas, box: FRect) -> None:
        draw_seating(canvas, box, self._dressed(self.draft.players), self.seat if self.tab is Setup.PLAYERS else None)

    def _game(self) -> list[Line]:
        rules, host, step = self._scoring, main_seat_of(self.draft.players), self._stepper
        preset, note = (
            (rules_title(rules), PresetNote[rules.preset.upper()]()) if rules.preset else (Setup.OWN_RULES(), "")
        )
        honours, length = rules.honours.name, Setup.RUBBER if rules.rubber else Setup.ONE_GAME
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
            *self._level(Setup.OPPONENTS, host.left, host.right),
            *self._level(Setup.PARTNER, host.partner),
            Choice(Setup.DEALS(), self._deals_label(), self._step_deals, Setup.DEALS_NOTE()),
            ListRow(Setup.CODE(), self._spell_code, Setup.CODE_NOTE(), value=show_code(self.seed) or Setup.NO_CODE()),
        ]

    def _players(self) -> list[Line]:
        players, seats = self.draft.players, [SeatName[seat.name] for seat in Seat]
        here = self._dressed(players)[self.seat]
        ladder = {key: CHARACTERS[key] for key in CAST}  # from the weakest to the strongest
        choices = {PERSON: here if here.is_person else Player(), **ladder}
        portraits = [
            Portrait(
                Setup.PERSON() if player.is_person else player.shown_name,
                partial(self._fill_seat, key),
                Setup.PERSON_NOTE() if player.is_person else _manner_note(players[self.seat] if seated else player),
                player=player,
                seated=seated,
            )
            for key, player in choices.items()
            for seated in [key == self.draft.company[self.seat]]
        ]
        names: list[Row] = [
            Button(Setup.NAME(seat=seat_name(seat)), partial(self._spell_name, seat), Setup.NAME_NOTE(), 19)
            for seat in people_among(players)
        ]
        lines = [Tabs(seats, seats[self.seat], self._turn_to, "seats"), *in_lines(portraits, 5), names]
        if len(names) > 1:
            hands = Setup.OPEN if self.draft.open_hands else Setup.CURTAINED
            lines.append(Choice(Setup.HANDS(), hands(), self._stepper("open_hands"), Setup.HANDS_NOTE()))
        return lines

    def reading(self) -> Reading:
        """Who sits where, so that a change of seat is heard."""
        page, name = super().reading(), narrator_of(self.draft.players).name
        return page._replace(lines=[*page.lines, *(headed([seat_name(seat)], [name(seat)]) for seat in Seat)])

    def _level(self, label: Setup, *seats: Seat) -> list[Row]:
        company = self.draft.company
        levels = {str(CHARACTERS[company[seat]].level) for seat in seats if company[seat] != PERSON}
        level = min(levels) if len(levels) == 1 else "mixed"

        def step(by: int) -> None:
            self._seat(with_level(company, cycle(LEVELS, level, by), *seats), *seats)

        notes = {_manner_note(player) for seat in seats if (player := self.draft.players[seat]).level}
        note = min(notes) if len(notes) == 1 else Setup.OWN_MANNERS()
        return [Choice(label(), LevelName[level.upper()](), step, note)] if levels else []

    def _deals_label(self) -> str:
        if self.deals:
            return Setup.FROM_FILE(len(self.deals))
        return {"": Setup.SHUFFLED, clock.today().isoformat(): Setup.OF_THE_DAY}.get(self.seed, Setup.BY_CODE)()

    def _set(self, **values: Any) -> None:
        self.edited()
        self.draft = replace(self.draft, **values)

    def _seat(self, company: Sequence[str], *chosen: Seat) -> None:
        """Whoever is chosen here plays as themselves, whatever level a flag asked for."""
        self._set(
            company=tuple(company), plain_seats=tuple(seat for seat in self.draft.plain_seats if seat not in chosen)
        )

    def _stepper(self, setting: str, choices: Sequence[object] = (False, True)) -> Callable[[int], None]:
        return lambda by: self._set(**{setting: cycle(choices, getattr(self.draft, setting), by)})

    def _step_preset(self, by: int) -> None:
        rules = cycle(list(PRESETS.values()), self._scoring, by)
        self._set(target=rules.target, honours=str(rules.honours), rubber=rules.rubber)

    def _step_deals(self, by: int) -> None:
        chosen = "file" if self.deals else self.seed
        self._of_the_day = bool(cycle(("", clock.today().isoformat()), chosen, by))
        self._code, self.deals = "", ()

    def _turn_to(self, name: Phrase) -> None:
        self.seat = Seat[name.name]

    def _fill_seat(self, key: str) -> None:
        """A character who sits elsewhere changes places with whoever is here."""
        company, seat = list(self.draft.company), self.seat
        old = Seat(company.index(key)) if key != PERSON and key in company else seat
        company[old], company[seat] = company[seat], key
        if PERSON not in company:
            self.stage.notices.show_only(Setup.NOBODY())
            return
        names = list(self.draft.names)
        names[old], names[seat] = names[seat], names[old]
        self._set(names=tuple(names))
        self._seat(company, seat, old)

    def _spell_code(self) -> None:
        def done(code: str) -> None:
            self._code, self._of_the_day = code, False
            if code:
                self.deals = ()

        self._ask_code(self.seed, done)

    def _spell_name(self, seat: Seat) -> None:
        def done(person: Player) -> None:
            self._set(names=(*self.draft.names[:seat], person.name, *self.draft.names[seat + 1 :]))

        self._ask_name(seat, self.draft.players, done)

    def _deal(self) -> None:
        self._on_deal(self.seed, self.deals, {name: getattr(self.draft, name) for name in _CHOSEN})
