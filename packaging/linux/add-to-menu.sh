#!/bin/sh
# Adds Quantum Arcade, from where this folder is, to your own menu, and makes it open saved games and homework.
# With --remove, takes it out again. Needs no administrator.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/quantumarcade.desktop
kind=$data/mime/packages/quantumarcade.xml
icon=$data/icons/hicolor/scalable/apps/quantumarcade.svg

if [ "${1:-}" = --remove ]; then
  rm -f "$entry" "$kind" "$icon"
  echo "Quantum Arcade is out of your menu."
else
  mkdir -p "${entry%/*}" "${kind%/*}" "${icon%/*}"
  cat "$here/quantumarcade.xml" >"$kind"
  cat "$here/quantumarcade.svg" >"$icon"
  # A desktop entry escapes its command twice: as a quoted argument, and as a value.
  program=$(printf '%s' "$here/quantumarcade" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
  { grep -v '^Exec=' "$here/quantumarcade.desktop"; printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
  echo "Quantum Arcade is in your menu. Run this again if you move its folder."
fi
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
