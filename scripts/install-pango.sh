#!/bin/sh
# Installs Pango with apt or Homebrew, unless Rulepress in the given Python can already load it.
"$1" -m rulepress doctor >/dev/null 2>&1 && exit 0

if command -v apt-get >/dev/null; then
    [ "$(id -u)" = 0 ] && sudo= || sudo="sudo -n"
    packages="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
    { $sudo apt-get update && $sudo apt-get install -y $packages; } >/dev/null 2>&1
elif command -v brew >/dev/null; then
    brew install --quiet pango
fi
# If that did not work, the doctor gives the line to run by hand.
"$1" -m rulepress doctor >/dev/null 2>&1 || "$1" -m rulepress doctor
