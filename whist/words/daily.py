"""Today's deals, and their calendar."""

from datetime import date

from whist.words.phrase import Phrase


class DailyTile(Phrase):
    """The title's line for today's deals."""

    LABEL = "Today's deals"
    NOTE = "Four deals, the same for everybody, against the nine"


class Daily(Phrase):
    """The pages of today's deals: the standings, each deal's summary and the calendar."""

    OF_DAY = "The deals of {date}"
    AT_TABLE = "Deal {number} of {count}"
    ABOUT = (
        "Everybody has the same four deals on a date. Nine characters play them from your chair, with your partner and"
        " your opponents, and the most tricks win. Your first try counts, and there are no hints."
    )
    PLAYER = "Player"
    DEAL = "Deal {number}"
    DEAL_PLACED = "Deal {number}: no. {place}"
    TOTAL = "Tricks"
    PLACED = "{place}. {name}"
    HELD_UP = "The expert is not answering, so the other tables must wait. Your own result is kept."
    WORKING = "The other tables are still playing…"
    SO_FAR = (
        "After {count} deal you are number {place} of {field}.",
        "After {count} deals you are number {place} of {field}.",
    )
    FINAL = "You finish as number {place} of {field}."
    STREAK = "Your streak is {count} day.", "Your streak is {count} days."
    PLAY = "Play deal {number}"
    RESUME = "Resume deal {number}"
    STANDINGS = "Standings"
    COPY = "Copy the result"
    SHARE = "Regency Whist, {date}: {place}/{field}. Places by deal: {places}. Streak: {streak}."
    COPIED = "Your result is on the clipboard"
    NOT_COPIED = "Your result, to copy by hand"
    NOT_SAVING = (
        "Only your first try counts, so these deals can be played only while the game can save."
        " Either another copy of the game was opened first, or the disk cannot be written."
    )
    CALENDAR = "Calendar"
    CALENDAR_KEY = "Any past day can be played. Only one begun on its own date adds to a streak."
    PART_PLAYED = "{count} played"
    PLACE = "No. {place}"
    COMPARED = "Deal {number}, card by card"
    YOU_TOOK = "You took {count} trick", "You took {count} tricks"
    RIVAL_TOOK = "{name} took {count} trick", "{name} took {count} tricks"
    WON_KEY = "A star marks each trick that the side won."
    REVIEW_MINE = "Review yours"
    REVIEW_THEIRS = "Review theirs"


class Dates(Phrase):
    """The forms of a date, in today's deals and their calendar."""

    DAY = "{day} {month} {year}"
    MONTH = "{month} {year}"


class Month(Phrase):
    """The months, for the `month` of a date."""

    JANUARY = "January"
    FEBRUARY = "February"
    MARCH = "March"
    APRIL = "April"
    MAY = "May"
    JUNE = "June"
    JULY = "July"
    AUGUST = "August"
    SEPTEMBER = "September"
    OCTOBER = "October"
    NOVEMBER = "November"
    DECEMBER = "December"


class Weekday(Phrase):
    """The headings of the calendar's columns."""

    MONDAY = "Mon"
    TUESDAY = "Tue"
    WEDNESDAY = "Wed"
    THURSDAY = "Thu"
    FRIDAY = "Fri"
    SATURDAY = "Sat"
    SUNDAY = "Sun"


def date_in_words(day: date, form: Dates = Dates.DAY) -> str:
    return form(day=day.day, month=list(Month)[day.month - 1](), year=day.year)
