"""Files of weights: read with a plain message if they are faulty, and replaced only by weights that load."""

from argparse import ArgumentTypeError
from pathlib import Path
from zipfile import BadZipFile

from whist.ai.expert.mind import Mind


def weights_file(name: str) -> Path:
    """The path that a command was given, if the game could play with that file."""
    path = Path(name)
    try:
        Mind.load(path)
    except OSError as error:
        raise ArgumentTypeError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, KeyError, EOFError, TypeError, BadZipFile) as error:
        raise ArgumentTypeError(f"{path} is not a whole file of the expert's weights") from error
    return path


def save(mind: Mind, path: Path) -> None:
    """Raises ValueError, and leaves `path` as it was, if a weight has grown past what the file can hold."""
    unfinished = path.with_suffix(".part.npz")
    try:
        mind.save(unfinished)
        Mind.load(unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
