"""The settings, and the TOML in which they are kept. A bad value spoils no other.

All of the file may stand under [settings]. In a file that is not valid TOML, a name under any other heading counts
unless it is also set above. Without a value of its own, `music` is 0 if `volume` is.
"""

import json
import re
from dataclasses import fields
from typing import Any

from whist.model.cast import seat_key
from whist.model.settings import Settings
from whist.store.typed_toml import read_toml, read_value
from whist.words.text import printable
from whist.words.troubles import BadSetting, Takes

VERSION = 1
IN_THE_FILE = tuple(setting for setting in fields(Settings) if setting.metadata)


def encode(settings: Settings) -> bytes:
    lines = [f"# {Takes.HEADING()}", f"version = {VERSION}"]
    for setting in IN_THE_FILE:
        value = json.dumps(getattr(settings, setting.name), ensure_ascii=False)  # these values read the same in TOML
        lines.append(f"{setting.name} = {value}  # {setting.metadata['takes']()}")
    return "\n".join([*lines, ""]).encode()


def decode(text: str) -> tuple[Settings, list[str]]:
    """The settings in `text`, and a complaint for each value that had to fall back on its default."""
    known = {setting.name: setting for setting in IN_THE_FILE}
    found, complaints = read_toml(text)
    if found.pop("version", VERSION) not in (VERSION, str(VERSION)):
        complaints.insert(0, BadSetting.NEWER(version=VERSION))
    values: dict[str, Any] = {}
    for name, written in found.items():
        if name not in known:
            complaints.append(BadSetting.UNKNOWN(name=printable(name[:40])))
            continue
        default = known[name].default
        about = known[name].metadata
        value = _as_meant(name, written, default)
        if type(value) is type(default) and about["fits"](value):
            values[name] = value
        else:
            complaints.append(BadSetting.VALUE(name=name, value=f"{written!r:.40}", takes=about["takes"]()))
    if values.get("volume") == 0:  # silence, unless the file says that there is to be music
        values.setdefault("music", 0)
    return Settings(**values), complaints


def _as_meant(name: str, value: Any, default: object) -> Any:
    """A value as its writer plainly meant it."""
    if isinstance(value, str) and isinstance(default, str):
        return value.strip() if name == "server" else value.strip().lower()
    if isinstance(value, str):
        value = read_value(value)  # such as "3" for 3
    if not isinstance(value, list):
        return value
    words = [re.sub(r"\s", " ", each) if isinstance(each, str) else each for each in value]  # such as a hard space
    return tuple(
        seat_key(each) if name in ("company", "table_company") and isinstance(each, str) else each for each in words
    )
