"""The pictures that a kiosk's operator names, read with Pillow. Import this only when there is one.

Any mode and colour profile is taken, and a picture is turned and mirrored as its Exif says. Of an animation, the first
frame is shown.
"""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from whist.store.limits import Unusable, read_bytes
from whist.words.kiosk.operator import BadHouse

FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
LARGEST = 80_000_000  # bytes
MOST_PIXELS = 64_000_000
MOST_JPEG_PIXELS = 210_000_000  # a JPEG can be decoded at an eighth of its size
_JPEG = ("JPEG", "MPO")  # the second is a phone's, with a depth or gain map after the picture

Image.MAX_IMAGE_PIXELS = None  # the limits above take its place


def check_picture(path: Path) -> None:
    """Raises OSError, or Unusable unless the file is a picture that decodes, within the limits."""
    with _opened(read_bytes(path, LARGEST)) as picture:
        picture.verify()
    read_picture(path, (64, 64))


def read_picture(path: Path, room: tuple[int, int]) -> Image.Image:
    """The picture in RGBA, upright, and as large as fits `room`. Raises OSError or Unusable."""
    with _opened(read_bytes(path, LARGEST)) as picture:
        picture.draft(None, (max(room), max(room)))
        ImageOps.exif_transpose(picture, in_place=True)
        scale = min(room[0] / picture.width, room[1] / picture.height)
        size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
        return _in_screen_colours(picture).resize(size, Image.Resampling.LANCZOS, reducing_gap=2).convert("RGBA")


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """A picture within the limits, not yet decoded. Whatever goes wrong with it is raised as Unusable."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as picture:
            most = MOST_JPEG_PIXELS if picture.format in _JPEG else MOST_PIXELS
            if picture.width * picture.height > most:
                raise Unusable(BadHouse.PIXELS(width=picture.width, height=picture.height, most=most // 1_000_000))
            yield picture
    except Unusable:
        raise
    except UnidentifiedImageError as error:
        raise Unusable(BadHouse.NOT_A_PICTURE()) from error
    except Exception as error:  # each of Pillow's decoders has errors of its own
        raise Unusable(BadHouse.DAMAGED()) from error


def _in_screen_colours(picture: Image.Image) -> Image.Image:
    """As RGB or RGBA, with eight bits a channel, in sRGB."""
    if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # viewers too ignore a profile that does not fit
            source = picture if picture.mode == "CMYK" else picture.convert(mode)
            screen = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(source, BytesIO(profile), screen, outputMode=mode) or picture
    return picture.convert(mode)
