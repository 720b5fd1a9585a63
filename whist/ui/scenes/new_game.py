"""Choosing the rules, the company and the deals of a new match."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from whist.ai.company import CHARACTERS, LEVELS, PERSON, host_seat, seat_players, with_level
from whist.engine import PRESETS, Honours, Seat
from whist.engine.rules import TARGETS
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Choice, Entry, Picture, Row, cycle
from whist.ui.occasions.match import offer_match
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import INK, SEPIA
from whist.ui.scenes.spelling import CodeSpelling, NameSpelling
from whist.ui.table.painter import draw_cameo
from whist.ui.words import count, show_code

if TYPE_CHECKING:
    from whist.ui.app import App

_LEVEL_NAMES = {"novice": "Novice", "book": "By the book", "expert": "Expert"}
_PRESET_NOTES = {
    "short": "One quick game: the best way to begin.",
    "american": "A longer game, in which only tricks count.",
    "club": "As the London clubs played it in 1864.",
    "regency": "The long rubber of Jane Austen's day.",
}
_LEVEL_NOTES = {
    "novice": "A forgetful beginner, easy to beat.",
    "book": "Plays the conventions, and counts the cards.",
    "expert": "The strongest player, who sees only their own cards.",
}
_HONOURS_NOTES = {
    "off": "Only tricks score.",
    "capped": "Three or four of the top trumps score, but cannot win the game.",
    "full": "Three or four of the top trumps score, and can win the game.",
}


class NewGame(Page):
    name = "new-game"
    heading = "New game"
    tabs = ("Game", "Players")
    width = 820
    least_height = 760
    has_notes = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.draft = app.settings
        self.seed, self.deals = app.options.seed, app.options.deals
        self.focus = -1, 0

    def body(self) -> list[Line]:
        return self._game() if self.tab == "Game" else self._players()

    def foot(self) -> list[Row]:
        return [Button("Deal", self._deal, self.draft.rules.summary + "."), *super().foot()]

    def _game(self) -> list[Line]:
        draft, rules, host = self.draft, self.draft.rules, host_seat(self.draft.company)
        return [
            Choice(
                "Rules",
                rules.title if rules.preset else "Your own",
                self._step_preset,
                _PRESET_NOTES.get(rules.preset or "", ""),
            ),
            Choice(
                "Points to win",
                str(draft.target),
                partial(self._step, "target", TARGETS),
                "The score that wins a game.",
            ),
            Choice(
                "Honours",
                draft.honours.title(),
                partial(self._step, "honours", [str(each) for each in Honours]),
                _HONOURS_NOTES[draft.honours],
            ),
            Choice(
                "Length",
                "A rubber" if draft.rubber else "One game",
                partial(self._step, "rubber", (False, True)),
                "A rubber is the best of three games.",
            ),
            *self._level("Opponents", host.left, host.right),
            *self._level("Partner", host.partner),
            Choice("Deals", self._deals_label, self._step_deals, "The deal of the day is the same for everybody."),
            Entry(
                "Code", self._spell_code, "A friend's code gives you their deals.", value=show_code(self.seed) or "None"
            ),
        ]

    def _players(self) -> list[Line]:
        lines: list[Line] = [Picture(134, self._draw_company)]
        names: list[Row] = []
        for seat, key in zip(Seat, self.draft.company, strict=True):
            if key == PERSON:
                who, note = f"{self.draft.names[seat]}, a person".removeprefix(", "), "Any seat can be a person."
                names.append(Button(f"Name {seat.label}", partial(self._spell_name, seat), "Shown at the table.", 19))
            else:
                name, level = CHARACTERS[key]
                who, note = f"{name}, {_LEVEL_NAMES[str(level)].lower()}", _LEVEL_NOTES[str(level)]
            lines.append(Choice(seat.label, who, partial(self._step_seat, seat), note))
        lines.append(names)
        if self.draft.company.count(PERSON) > 1:
            note = "Open hands lie face up, for partners or for teaching."
            value = "Open" if self.draft.open_hands else "Behind a curtain"
            lines.append(Choice("People's hands", value, partial(self._step, "open_hands", (False, True)), note))
        return lines

    def _level(self, label: str, *seats: Seat) -> list[Row]:
        company = self.draft.company
        levels = {str(CHARACTERS[company[seat]].level) for seat in seats if company[seat] != PERSON}
        level = min(levels) if len(levels) == 1 else "mixed"

        def step(by: int) -> None:
            self._set(company=with_level(company, cycle(LEVELS, level, by), *seats))

        return [Choice(label, _LEVEL_NAMES.get(level, "Mixed"), step, _LEVEL_NOTES.get(level, ""))] if levels else []

    @property
    def _deals_label(self) -> str:
        if self.deals:
            return f"{count(len(self.deals), 'deal')} from your file"
        return (
            "Deal of the day"
            if self.seed == date.today().isoformat()
            else "By the code"
            if self.seed
            else "Freshly shuffled"
        )

    def _set(self, **values: Any) -> None:
        self.draft = replace(self.draft, **values)

    def _step(self, setting: str, choices: Any, by: int) -> None:
        self._set(**{setting: cycle(choices, getattr(self.draft, setting), by)})

    def _step_preset(self, by: int) -> None:
        rules = cycle(list(PRESETS.values()), self.draft.rules, by)
        self._set(target=rules.target, honours=str(rules.honours), rubber=rules.rubber)

    def _step_deals(self, by: int) -> None:
        self.seed, self.deals = cycle(("", date.today().isoformat()), self.seed or ("file" * bool(self.deals)), by), ()

    def _step_seat(self, seat: Seat, by: int) -> None:
        company = list(self.draft.company)
        free = [key for key in (PERSON, *CHARACTERS) if key in (PERSON, company[seat]) or key not in company]
        company[seat] = cycle(free, company[seat], by)
        if PERSON in company:
            self._set(company=tuple(company))
        else:
            self.app.notices.show_only("Somebody has to play: seat a person elsewhere first.")

    def _spell_code(self) -> None:
        def done(code: str) -> None:
            self.seed, self.deals = code, () if code else self.deals

        self.app.open(CodeSpelling(self.app, "The code for the deals", self.seed, done))

    def _spell_name(self, seat: Seat) -> None:
        def done(name: str) -> None:
            self._set(names=(*self.draft.names[:seat], name, *self.draft.names[seat + 1 :]))

        self.app.open(NameSpelling(self.app, f"Who sits {seat.label}?", self.draft.names[seat], done))

    def _deal(self) -> None:
        chosen = ("target", "honours", "rubber", "company", "names", "open_hands")
        # What a flag set and the player left alone is still only for this run.
        changes = {name: getattr(self.draft, name) for name in chosen}
        changes = {name: value for name, value in changes.items() if value != getattr(self.app.settings, name)}
        offer_match(self.app, self.seed, self.deals, first=lambda: self.app.bureau.change(**changes))

    def _draw_company(self, canvas: Canvas, box: FRect) -> None:
        step, host = box.width / 4, host_seat(self.draft.company)
        for seat, player in zip(Seat, seat_players(self.draft.company, self.draft.names), strict=True):
            x = box.left + step * (seat + 0.5)
            draw_cameo(canvas, player, around((x, box.top + 43), 68, 85))
            canvas.text(player.name, around((x, box.top + 100), step - 6, 24), 16, INK)
            part = "" if seat is host else ", partner" if seat is host.partner else ", opponent"
            canvas.text(seat.label + part, around((x, box.top + 122), step - 6, 22), 15, SEPIA, italic=True)
