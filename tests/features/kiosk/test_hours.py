"""Opening hours, as people write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whist.cli import main
from whist.features.kiosk.hours import MIDNIGHT, Ambiguous, OpenSpan, read_day

MEANINGS = {
    "10:00-22:00": ["10-10", "10am-10", "10-10pm", "10:00-10:00", "10 till 10", "1000-2200"],
    "11:00-22:00": ["11-10", "11:00-10:00", "11.00 – 10.00", "11am-10"],
    "19:00-23:00": ["7-11pm", "7pm-11", "7 to 11 P.M.", "19-11", "19h à 23h", "19-23 Uhr"],
    "19:30-22:30": ["7.30-10.30pm"],
    "09:00-17:00": ["9-5", "9-5pm", "09:00-5:00", "from 9 until 5", "9:00-17:00pm"],
    "09:00-11:00": ["9-11am", "9am-11", "9:00-11:00", "09-11", "9h-11h"],
    "11:00-14:00": ["11-2", "11-2pm"],
    "10:00-12:00": ["10-12", "10-noon", "10-12pm", "10am to 12 noon"],
    "12:00-17:00": ["12-5", "noon-5", "12-5pm", "midday to 17:00"],
    "12:30-16:00": ["12:30-4"],
    "18:00-21:00": ["6-9", "6-9pm"],
    "18:00-24:00": ["6pm-midnight", "6pm-12", "18-24", "18:00-00:00", "6pm-12am"],
    "10:00-24:00": ["10-midnight", "10-24", "10am-12am"],
    "17:00-01:00": ["5-1", "5pm-1am"],
    "22:00-06:00": ["22-6", "22:00-6:00", "10pm-6am"],
    "10:00-02:00": ["10:00-02:00", "10am-2am"],
    "05:00-13:00": ["5-13", "05:00-13:00", "5am-1"],
    "05:00-22:00": ["5-22", "5:00-22:00"],
    "00:00-24:00": ["0-24", "00:00-00:00", "24 hours", "open"],
    "10:00-13:00 19:00-21:00": ["10-1, 7-9"],
    "09:00-11:00 14:00-17:00": ["9-11 & 2-5"],
}


@pytest.mark.parametrize("meant", MEANINGS)
def test_hours_have_the_meaning_of_a_notice_on_a_door(meant):
    read = {written: " ".join(map(str, read_day(written))) for written in MEANINGS[meant]}
    assert read == dict.fromkeys(MEANINGS[meant], meant)


@pytest.mark.parametrize("written", ["7-11", "8-10", "09:00-05:00", "10-12am", "17:00-9:00", "2-17"])
def test_hours_with_two_meanings_are_not_guessed(written):
    with pytest.raises(Ambiguous):
        read_day(written)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.integers(0, MIDNIGHT - 1), st.integers(1, 15 * 60))
def test_the_24_hour_clock_means_what_it_says(opens, length):
    span = OpenSpan(opens, opens + length)
    assert read_day(str(span)) == (span,)


@pytest.mark.parametrize(
    ("lines", "week"),
    [
        ("mon-fri = '9-5'\nwed = closed\nweekends = '11-4'", "09 09 closed 09 09 11 11"),
        ("sunday = '11-4'\nTues to Sun = '9-5'", "closed 09 09 09 09 09 11"),
        ("sat, sun = '11-4'", "closed closed closed closed closed 11 11"),
        ("fri-mon = '11-4'", "11 closed closed closed 11 11 11"),
        ("mondays = closed", "closed 00 00 00 00 00 00"),
        ("monday = closed\nsunday = '11-4'", "closed 00 00 00 00 00 11"),
        ("mon-fri = '9-5'\nwed = closed", "09 09 closed 09 09 closed closed"),
        ("daily = 'soon'\nsun = '11-4'", "00 00 00 00 00 00 11"),
        ("daily = '9-5'\nsun = '7-11'", "09 09 09 09 09 09 09"),
    ],
)
def test_check_kiosk_shows_the_week_as_it_is_understood(tmp_path, capsys, lines, week):
    (tmp_path / "kiosk.toml").write_text(f"[hours]\n{lines}")
    main(["check-kiosk", "--data-dir", str(tmp_path)])
    days = capsys.readouterr().out.splitlines()[-7:]
    assert [day.split('"')[1].partition(":")[0] for day in days] == week.split()


@pytest.mark.parametrize(
    ("lines", "marked"),
    [
        ("mon-fri = '9-5'", ["saturday", "sunday"]),
        ("mon-fri = '9-5'\nsat = closed", ["sunday"]),
        ("daily = '9-5'\nmon = closed", []),
    ],
)
def test_check_kiosk_points_out_each_day_that_has_no_line(tmp_path, capsys, lines, marked):
    (tmp_path / "kiosk.toml").write_text(f"[hours]\n{lines}")
    assert main(["check-kiosk", "--data-dir", str(tmp_path)]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines() if "no line" in line] == marked
