#!/bin/sh
# Installs Pango, which lays out the rules and handouts, unless the given Python can already load it.
"$1" -c 'import weasyprint' >/dev/null 2>&1 && exit 0

packages="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
if command -v apt-get >/dev/null; then
    line="sudo apt-get install $packages"
    [ "$(id -u)" = 0 ] && sudo= || sudo="sudo -n"
    $sudo apt-get update -qq && $sudo apt-get install -y -qq $packages && exit 0
elif command -v brew >/dev/null; then
    line="brew install pango"
    $line && exit 0
elif command -v dnf >/dev/null; then
    line="sudo dnf install pango"
elif command -v pacman >/dev/null; then
    line="sudo pacman -S pango"
else
    line="brew install pango"
fi
echo "Rulepress needs Pango. Install it with this line, then run make again:" >&2
echo "    $line" >&2
exit 1
