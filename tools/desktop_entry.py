"""The standalone folder's entry for a Linux desktop.

An entry cannot learn where it lies: launchers give %k as a path, a URI or nothing. So it names its folder, and a script
beside it names the new one after a move.
"""

from pathlib import Path

# The folder goes in Path, where only a backslash needs escaping. Exec has three layers of quoting.
ENTRY = """[Desktop Entry]
Type=Application
Name=Regency Whist
Comment=Classic partnership whist
Exec=env ./whist
StartupWMClass=regency-whist
Terminal=false
Categories=Game;CardGame;
Path={folder}
Icon={folder}/regency-whist.svg
"""

ADD_TO_MENU = rf"""#!/bin/sh
# Puts Regency Whist in your desktop's menu. Run it again if you move this folder.
set -e
cd "$(dirname "$(readlink -f "$0")")"
folder=$(printf %s "$PWD" | sed 's/\\/\\\\/g')
menu=${{XDG_DATA_HOME:-$HOME/.local/share}}/applications
entry=$menu/regency-whist.desktop
mkdir -p "$menu"
rm -f "$entry"
cat >"$entry" <<END
{ENTRY.format(folder="$folder")}END
if [ -w regency-whist.desktop ]; then cat "$entry" >regency-whist.desktop; fi
echo "Regency Whist is in the menu. To take it out, delete $entry"
"""


def write(folder: Path) -> None:
    entry = ENTRY.format(folder=str(folder).replace("\\", "\\\\"))
    for name, text in (("regency-whist.desktop", entry), ("add-to-menu", ADD_TO_MENU)):
        (folder / name).write_text(text, encoding="utf-8")
        (folder / name).chmod(0o755)  # file managers will not start an entry without this
