"""The pictures that a house brings."""

import random
from types import SimpleNamespace

import pytest
from PIL import ExifTags, Image, ImageCms

from whist.features.kiosk.pictures import check_picture
from whist.store.limits import Unusable
from whist.ui.kiosk.house import draw_picture


def drawn(file, room=(60, 60)):
    check_picture(file)
    made = []
    draw_picture(file, SimpleNamespace(picture=lambda what, box, make: made.append(make(room))), None)
    return made[0]


@pytest.mark.parametrize("kind", ["jpg", "webp", "png", "tiff"])
@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate(["topleft", "topright", "bottomright", "bottomleft"] * 2, start=1)),
)
def test_a_photograph_stands_as_a_viewer_shows_it(tmp_path, kind, orientation, corner):
    photograph, exif = Image.new("RGB", (80, 40)), Image.Exif()
    photograph.paste("red", (0, 0, 40, 20))
    exif[ExifTags.Base.Orientation] = orientation
    photograph.save(file := tmp_path / f"room.{kind}", exif=exif)
    picture = drawn(file)
    assert picture.size == ((60, 30) if orientation < 5 else (30, 60))
    assert picture.get_at(getattr(picture.get_rect().inflate(-8, -8), corner)).r > 200


@pytest.mark.parametrize(
    ("name", "mode", "fill", "options", "shown"),
    [
        ("print.jpg", "CMYK", (0, 255, 255, 0), {}, (255, 0, 0, 255)),
        ("scan.png", "I;16", 0x8000, {}, (127, 127, 127, 255)),
        ("scan.tiff", "I;16B", 0x8080, {}, (128, 128, 128, 255)),
        ("grey.jpg", "L", 90, {"progressive": True}, (90, 90, 90, 255)),
        ("palette.png", "P", (0, 0, 200), {}, (0, 0, 200, 255)),
        ("clear.gif", "P", (0, 0, 0), {"transparency": 0}, (0, 0, 0, 0)),
        ("glass.png", "LA", (200, 100), {}, (200, 200, 200, 100)),
        ("glass.webp", "RGBA", (0, 200, 0, 100), {"lossless": True}, (0, 200, 0, 100)),
        ("new.avif", "RGB", (0, 0, 200), {}, (0, 0, 200, 255)),
        ("ink.bmp", "1", 1, {}, (255, 255, 255, 255)),
        ("odd profile.jpg", "RGB", (200, 0, 0), {"icc_profile": b"nonsense"}, (200, 0, 0, 255)),
        (
            "profile.png",
            "RGBA",
            (200, 0, 0, 100),
            {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()},
            (200, 0, 0, 100),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_kind_of_picture_keeps_its_colour(tmp_path, name, mode, fill, options, shown):
    Image.new(mode, (16, 16), fill).save(file := tmp_path / name, **options)
    assert tuple(drawn(file).get_at((30, 30))) == pytest.approx(shown, abs=4)


@pytest.mark.parametrize("size", [(4624, 3468), pytest.param((16320, 12240), marks=pytest.mark.thorough)])
def test_a_phones_photograph_is_taken_as_it_comes(tmp_path, size):
    Image.new("L", size, 200).save(file := tmp_path / "room.jpg")
    assert drawn(file, (800, 600)).size == (800, 600)


@pytest.mark.parametrize(
    ("kind", "progressive", "spoil"),
    [
        ("jpg", False, lambda data: data[:9000]),
        ("jpg", True, lambda data: data[:9000]),
        ("png", False, lambda data: data[:9000]),
        ("png", False, lambda data: data[:4000] + data[8096:]),
        ("png", False, lambda data: data[:4096] + bytes(4096) + data[8192:]),
    ],
    ids=["JPEG cut short", "progressive JPEG cut short", "PNG cut short", "a block lost", "a block zeroed"],
)
def test_a_damaged_picture_is_refused(tmp_path, kind, progressive, spoil):
    noise = Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000))
    noise.save(file := tmp_path / f"room.{kind}", progressive=progressive)
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(Unusable, match="damaged"):
        check_picture(file)


def test_a_jpeg_with_padding_or_a_film_after_its_end_is_sound(tmp_path):
    Image.new("RGB", (16, 16), "white").save(file := tmp_path / "room.jpg")
    file.write_bytes(file.read_bytes().replace(b"\xff\xdb", b"\0\0\xff\xdb", 1) + b"ftypmp42" * 100)
    assert drawn(file).get_at((30, 30)).r > 250


def test_a_picture_that_has_gone_since_the_start_leaves_a_gap(tmp_path):
    made = []
    draw_picture(
        tmp_path / "gone.png", SimpleNamespace(picture=lambda what, box, make: made.append(make((9, 9)))), None
    )
    assert made[0].get_at((0, 0)).a == 0
