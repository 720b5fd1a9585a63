"""Choosing the rules, the company and the deals of a new match."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from whist.ai.characters import CAST
from whist.engine import PRESETS, Deal, Honours, Rules, Seat, Trumps
from whist.engine.rules import TARGETS
from whist.games.kinds import CLASSIC
from whist.model.cast import CHARACTERS, PERSON
from whist.model.company_choice import chosen_company, with_characters_of, with_name, with_player
from whist.model.player import LEVELS, Player, main_seat_of, people_among
from whist.model.settings import Settings
from whist.table.company import Company
from whist.ui.input.intents import Do, Intent
from whist.ui.match.game_choice import game_tiles, option_rows
from whist.ui.match.portraits import Portrait, draw_seating, seat_at
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Choice, ListRow, Row, Tabs, Words, cycle
from whist.ui.menu.tiles import in_lines
from whist.ui.paint.canvas import CENTRE, Canvas
from whist.ui.paint.theme import NAVY
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.characters import manner_of
from whist.words.games.names import variant_title
from whist.words.games.options import ChoosingGame
from whist.words.names import LevelName, SeatName, rules_summary, rules_title, show_code
from whist.words.new_game import HonoursName, HonoursNote, LevelNote, PresetNote, Setup, TrumpsName, TrumpsNote
from whist.words.phrase import Phrase
from whist.words.speech import headed
from whist.words.title import TitleEntry

# The settings that this page chooses.
_CHOSEN = ("target", "honours", "rubber", "trumps", "company", "plain_seats", "names", "open_hands")
_CHOSEN_FOR_OTHER_GAMES = ("game", "game_options", "table_company", "table_names", "table_level")
_CHARACTERS_A_LEVEL = 3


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
    tabs = (ChoosingGame.KIND, Setup.GAME, Setup.PLAYERS)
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
        ask_name: Callable[[int, Company, Callable[[Player], object]], object],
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
        self.tab = Setup.GAME
        self.seat = self._first_seat()  # the one that is being filled

    @property
    def company(self) -> Company:
        return Company(self.draft.chosen_players, self.draft.game == CLASSIC)

    @property
    def _scoring(self) -> Rules:
        """The rules as the presets know them. Any preset may be played with any kind of trumps."""
        return replace(self.draft.rules, trumps=Trumps.TURNED)

    def handle(self, intent: Intent) -> None:
        clicked = (
            intent.target(partial(seat_at, self.sheet().frontispiece, self.company))
            if intent.do is Do.CONFIRM
            else None
        )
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
        if self.tab is ChoosingGame.KIND:
            return list(in_lines(game_tiles(self.draft, self._choose_game, 230), 2))
        if self.tab is Setup.PLAYERS:
            return self._players()
        rules = self._classic_rules() if self.company.is_classic else self._other_rules()
        return [*rules, ListRow(Setup.CODE(), self._spell_code, Setup.CODE_NOTE(), value=self._code_label())]

    def foot(self) -> list[Row]:
        rules = rules_summary(self.draft.rules) if self.company.is_classic else variant_title(self.draft.game)
        return [
            Button(Setup.DEAL(), self._deal, Setup.DEAL_NOTE(rules=rules)),
            *(Button(way.label(), partial(self._go, way), way.note()) for way in self._others),
            *super().foot(),
        ]

    def draw_frontispiece(self, canvas: Canvas, box: FRect) -> None:
        company = self.company._replace(players=self._with_profiles(self.company.players))
        draw_seating(canvas, box, company, self.seat if self.tab is Setup.PLAYERS else None)

    def _classic_rules(self) -> list[Line]:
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
        ]

    def _other_rules(self) -> list[Line]:
        computers = [seat for seat, player in enumerate(self.company.players) if not player.is_person]
        level = self._level(Setup.OPPONENTS, *computers) if len(computers) <= _CHARACTERS_A_LEVEL else []
        title = Words(variant_title(self.draft.game), 24, NAVY, CENTRE, italic=True)
        return [title, *option_rows(self.draft, self._set), *level]

    def _players(self) -> list[Line]:
        company = self.company
        portraits = [self._person_portrait(), *map(self._character_portrait, CAST)]  # the weakest first
        names: list[Row] = [
            Button(Setup.NAME(seat=company.title(seat)), partial(self._spell_name, seat), Setup.NAME_NOTE(), 19)
            for seat in people_among(company.players)
        ]
        lines = [self._seat_chooser(), *in_lines(portraits, 5), *in_lines(names, min(len(names), 4))]
        if len(names) > 1:
            hands = Setup.OPEN if self.draft.open_hands else Setup.CURTAINED
            lines.append(Choice(Setup.HANDS(), hands(), self._stepper("open_hands"), Setup.HANDS_NOTE()))
        return lines

    def _seat_chooser(self) -> Row:
        if self.company.is_classic:
            seats = [SeatName[seat.name] for seat in Seat]
            return Tabs(seats, seats[self.seat], self._turn_to, "seats")

        def step(by: int) -> None:
            self.seat = cycle(self.company.seats, self.seat, by)

        return Choice(ChoosingGame.SEAT(), str(self.seat + 1), step, ChoosingGame.SEAT_NOTE())

    def _first_seat(self) -> int:
        """The partner's, or where there are no partners the one on the left."""
        company = self.company
        return (company.main_seat + (2 if company.is_classic else 1)) % len(company.players)

    def _choose_game(self, game: str) -> None:
        """And go on to its rules."""
        self._set(game=game)
        self.tab = Setup.GAME
        self.focus = -1, 0

    def _person_portrait(self) -> Portrait:
        here = self._with_profiles(self.company.players)[self.seat]
        player = here if here.is_person else Player()
        choose = partial(self._fill_seat, PERSON)
        return Portrait(Setup.PERSON(), choose, Setup.PERSON_NOTE(), player=player, seated=here.is_person)

    def _character_portrait(self, key: str) -> Portrait:
        character = CHARACTERS[key]
        seated = key == chosen_company(self.draft)[self.seat]
        note = _manner_note(self.company.players[self.seat] if seated else character)  # a flag may have made it plain
        return Portrait(character.shown_name, partial(self._fill_seat, key), note, player=character, seated=seated)

    def reading(self) -> Reading:
        """Who sits where, so that a change of seat is heard."""
        page = super().reading()
        company = self.company
        seated = [headed([company.title(seat)], [company.name(seat)]) for seat in company.seats]
        return page._replace(lines=[*page.lines, *seated])

    def _level(self, label: Setup, *seats: int) -> list[Row]:
        """The row that chooses the level of the computers at those seats. There is none if people have them all."""
        players = self.company.players
        computers = [players[seat] for seat in seats if not players[seat].is_person]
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
        before = self.draft
        self.draft = draft
        if draft.game != before.game or self.seat not in self.company.seats:
            self.seat = self._first_seat()
        if not self.company.is_classic:
            self.deals = ()  # a file holds deals for four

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

    def _spell_name(self, seat: int) -> None:
        def done(person: Player) -> None:
            self._set_draft(with_name(self.draft, seat, person.name))

        self._ask_name(seat, self.company, done)

    def _deal(self) -> None:
        self._on_deal(self.seed, self.deals, self._choices())

    def _go(self, way: OtherWay) -> None:
        self._keep_settings(**self._choices())
        way.open()

    def _choices(self) -> dict[str, Any]:
        return {name: getattr(self.draft, name) for name in _CHOSEN + _CHOSEN_FOR_OTHER_GAMES}
