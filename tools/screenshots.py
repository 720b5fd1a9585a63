"""Render every scene and overlay at every size, through the real game: python -m tools.screenshots FOLDER"""

import argparse
from pathlib import Path

from tests.support.puppet import SIZES
from tools.tours import TOURS, stops
from whist.words.languages import LANGUAGES

README_PICTURES = ("title", "trick", "review-costly", "season", "conversation")
DOCS = Path(__file__).parent.parent / "docs" / "pictures"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=TOURS)
    parser.add_argument("--accessible", action="store_true", help="with larger text, large indices and four colours")
    parser.add_argument("--readme", action="store_true", help="also renew the pictures in docs/pictures")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    flags = parser.parse_args()
    settings = dict.fromkeys(("larger_text", "large_indices", "four_colours"), flags.accessible)
    for size in flags.sizes:
        for tour in flags.tours:
            for name, puppet in stops(tour, SIZES[size], **settings, language=flags.language):
                puppet.photograph(flags.folder / size / f"{name}.png")
                if flags.readme and size == "1080p" and name in README_PICTURES:
                    puppet.photograph(DOCS / f"{name}.jpg")
        print(flags.folder / size)


if __name__ == "__main__":
    main()
