"""The scenes that open an evening: its invitation, and a short conversation."""

from pygame import FRect

from whist.features.season.evenings import Evening, StoryLine
from whist.model.cast import EVERYBODY
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.drawing_room import draw_room, lit_area
from whist.ui.menu.menu import Menu, Placed
from whist.ui.menu.rows import TARGET, Button
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import LEFT, Canvas, Point, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, PALE_GOLD, RULE, SEPIA
from whist.ui.paint.tween import Tween, ease_out
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.phrase import Phrase
from whist.words.season import Place, Story
from whist.words.speech import Aloud
from whist.words.title import Common


class _InTheRoom(Menu):
    """A scene that is drawn over the room where an evening is held, and fades in."""

    def __init__(self, stage: Stage, evening: Evening, go_on: Report, skip: Report, leave: Report) -> None:
        super().__init__(stage)
        self._evening = evening
        self._go_on = go_on
        self._skip = skip
        self._leave = leave
        self._arrive()

    @property
    def animating(self) -> bool:
        return not self._arrival.done

    def update(self) -> None:
        self._arrival.advance()

    def back(self) -> None:
        self._leave()

    def _arrive(self) -> None:
        self._arrival = Tween(0 if self.stage.settings.reduced_motion else 16, 2)

    @property
    def _where(self) -> str:
        evening = self._evening
        if not evening.place:
            return ""
        return Story.WHERE(place=Place[evening.place.upper()](), number=evening.number)

    @property
    def _dark_area(self) -> FRect:
        """The dark part of the room."""
        screen = self.stage.canvas.box
        lit = lit_area(self.stage.canvas)
        if self.stage.canvas.upright:
            return FRect(0, lit.bottom, screen.width, screen.height - lit.bottom)
        return FRect(max(0, lit.left - 640), screen.centery - 400, min(lit.left, 640), 800)


class InvitationScene(_InTheRoom):
    """The scene of an evening's invitation card."""

    name = "invitation"

    def __init__(
        self, stage: Stage, evening: Evening, go_on: Report, skip: Report, leave: Report, *, is_passed: bool
    ) -> None:
        """At an evening that `is_passed` the scene is known, and so Confirm skips it."""
        super().__init__(stage, evening, go_on, skip, leave)
        self.focus = (1, 0) if is_passed and evening.scene else (0, 0)

    @property
    def _card(self) -> FRect:
        dark = self._dark_area
        height = 530 if self.stage.canvas.upright else 570
        return FRect(0, dark.top + 30, min(600, dark.width - 50), height).move_to(centerx=dark.centerx + 6)

    def arrange(self) -> list[list[Placed]]:
        card = self._card
        skip: dict[Phrase, Report] = {Story.SKIP: self._skip} if self._evening.scene else {}
        actions = {Story.ACCEPT: self._go_on, **skip, Common.BACK: self._leave}
        first = FRect(0, card.bottom + 14, 340, TARGET).move_to(centerx=card.centerx)
        return [[Placed(Button(label(), act), first.move(0, 56 * n))] for n, (label, act) in enumerate(actions.items())]

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas, self._evening.room)
        card = self._card
        arrived = ease_out(self._arrival.share)
        with canvas.faded(arrived, 40 * (1 - arrived)):
            canvas.plate(card, IVORY, GOLD, radius=6, line=4)
            canvas.frame(card.inflate(-20, -20), RULE)
            x = card.centerx
            width = card.width - 64
            if self._evening.place:
                canvas.sprite(f"season/{self._evening.place}", around((x, card.top + 98), 256, 152))
            else:
                draw_guests(canvas, around((x, card.top + 116), 380, 152))
            canvas.text(self._where, around((x, card.top + 186), width, 26), 16, SEPIA, italic=True)
            canvas.text(self._evening.title, around((x, card.top + 222), width, 44), 27, CRIMSON)
            canvas.sprite("props/flourish", around((x, card.top + 256), 200, 20))
            words = FRect(x - width / 2, card.top + 272, width, card.height - 346)
            if self._evening.chances:
                words.height -= 44
                notice = FRect(words.bottomleft, (width, 44))
                canvas.text(Story.CHOSEN_DEALS(), notice, 16, SEPIA, italic=True)
            canvas.text(self._evening.invitation, words, 21, INK, italic=True)
            canvas.sprite("season/seal", around((x, card.bottom - 44), 54, 54), CRIMSON)
        self.draw_rows(canvas, self.arrange())


class Conversation(_InTheRoom):
    """The scene in which the characters talk before the cards, one speech for each Confirm."""

    name = "conversation"
    _spoken = 0  # the number of the speech on show

    @property
    def _sheet(self) -> FRect:
        screen = self.stage.canvas.box
        if self.stage.canvas.upright:
            return FRect(24, self._dark_area.top + 330, screen.width - 48, 380)
        return FRect(0, 0, 1180, 236).move_to(midbottom=(screen.centerx, screen.centery + 374))

    def arrange(self) -> list[list[Placed]]:
        sheet = self._sheet
        last = FRect(0, 0, 280, TARGET).move_to(bottomright=(sheet.right - 22, sheet.bottom - 18))
        return [
            [
                Placed(Button(Story.GO_ON(), self._next), last.move(-288, 0)),
                Placed(Button(Story.SKIP(), self._skip), last),
            ]
        ]

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.CONFIRM and intent.at and not self._is_on_a_button(intent.at):
            self._next()  # a tap anywhere goes on
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas, self._evening.room)
        dark = self._dark_area
        sheet = self._sheet
        scene = self._evening.scene
        speech = scene[self._spoken]
        arrived = ease_out(self._arrival.share)
        if not canvas.upright:
            canvas.text(
                self._where, around((dark.centerx, dark.top + 56), dark.width - 40, 28), 18, PALE_GOLD, italic=True
            )
            canvas.text(self._evening.title, around((dark.centerx, dark.top + 96), dark.width - 40, 50), 30)
        face = FRect(0, 0, 232, 290).move_to(midbottom=(dark.centerx, sheet.top - (20 if canvas.upright else 60)))
        others = [who for who in dict.fromkeys(each.who for each in scene) if who != speech.who]
        for who, (side, drop) in zip(others, ((-1, 90), (1, 90), (-1, -40)), strict=False):
            with canvas.faded(0.55):
                draw_face(canvas, EVERYBODY[who], "", around((face.centerx + side * 172, face.centery + drop), 84, 105))
        canvas.plate(sheet, IVORY, GOLD, radius=14, line=4)
        canvas.glow(face.inflate(130, 100), GOLD)
        with canvas.faded(arrived, 14 * (1 - arrived)):
            draw_face(canvas, EVERYBODY[speech.who], "", face)
        with canvas.faded(arrived):
            draw_speech(canvas, FRect(sheet.left + 36, sheet.top + 14, sheet.width - 72, sheet.height - 84), speech, 23)
        for number in range(len(scene)):
            dot = around((sheet.left + 44 + 22 * number, sheet.bottom - 42), 14, 14)
            canvas.sprite("star", dot, CRIMSON if number <= self._spoken else RULE)
        self.draw_rows(canvas, self.arrange())

    def reading(self) -> Reading:
        speech = self._evening.scene[self._spoken]
        return Reading([Aloud.SAYS(name=EVERYBODY[speech.who].shown_name, line=speech.words)], self.focus_aloud())

    def _is_on_a_button(self, point: Point) -> bool:
        return any(box.collidepoint(point) for _, box in self.arrange()[0] if box)

    def _next(self) -> None:
        if self._spoken + 1 == len(self._evening.scene):
            self._go_on()
        else:
            self._spoken += 1
            self._arrive()


def draw_guests(canvas: Canvas, box: FRect) -> None:
    """Draw the picture of a drive: four cameos."""
    for place, who in enumerate(("miss-bates", "darcy", "elizabeth", "tilney")):
        at = box.centerx + (place - 1.5) * box.width * 0.23, box.centery + (-14 if place in (1, 2) else 14)
        canvas.sprite(f"cameos/{who}", around(at, box.width * 0.24, box.width * 0.3))


def draw_speech(canvas: Canvas, box: FRect, speech: StoryLine, size: float) -> None:
    name = FRect(box.topleft, (box.width, 38))
    canvas.text(EVERYBODY[speech.who].shown_name, name, size, CRIMSON, LEFT, italic=True)
    height = min(box.height - name.height, canvas.measure(speech.words, size, box.width)[1] + 4)
    canvas.text(speech.words, FRect(name.bottomleft, (box.width, height)), size, INK, LEFT)
