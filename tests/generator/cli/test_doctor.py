import os
import platform
import sys
from importlib import import_module

import pytest

from rulepress.generator.common import pango, progress
from support import NIGHT_FERRY, run

doctor = import_module("rulepress.generator.cli.doctor")
WAYS = {"apt install", "dnf install", "brew install", "ucrt-x86_64-pango", "pacman -S pango"}


def test_a_complete_installation_has_nothing_missing():
    ran = run("doctor")
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "Nothing is missing.")


@pytest.mark.parametrize(
    ("system", "release", "way"),
    [
        ("Darwin", {}, "brew install"),
        ("Windows", {}, "ucrt-x86_64-pango"),
        ("Linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "apt install"),
        ("Linux", {"ID": "fedora"}, "dnf install"),
        ("Linux", {"ID": "manjaro", "ID_LIKE": "arch"}, "pacman -S pango"),
    ],
)
def test_without_pango_it_gives_the_line_for_this_system_alone(monkeypatch, system, release, way):
    def fail():
        raise OSError("cannot load library")

    monkeypatch.setattr(doctor, "import_weasyprint", fail)
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    ran = run("doctor")
    assert ran.status == 2
    assert {each for each in WAYS if each in ran.out} == {way}


def test_a_missing_package_is_named_with_the_command_that_installs_it(monkeypatch):
    monkeypatch.setattr(
        doctor, "requires", lambda _: ["reportlab[accel]>=1", "no-such-thing>=2", "other; extra == 'dev'"]
    )
    ran = run("doctor")
    assert ran.status == 2
    assert f'{sys.executable} -m pip install "no-such-thing>=2"\n' in ran.out


def test_on_a_mac_the_libraries_of_homebrew_are_searched_after_the_users_own(monkeypatch):
    pango.import_weasyprint()
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    pango.import_weasyprint()
    folders = os.environ["DYLD_FALLBACK_LIBRARY_PATH"].split(":")
    assert folders[0] == "/mine"
    assert "/opt/homebrew/lib" in folders


def test_without_harfbuzz_subset_a_build_prints_only_its_files(monkeypatch, tmp_path):
    monkeypatch.setattr(pango.import_weasyprint().pdf.fonts, "harfbuzz_subset", None)
    monkeypatch.setattr(progress, "STEP_SECONDS_IN_A_LOG", 3600)  # however slow the machine is
    ran = run("build", NIGHT_FERRY, "--out", tmp_path, "--file", "rules.pdf", "--jobs", 1)
    assert ran.status == 0
    assert [line.endswith("rules.pdf") for line in ran.said.splitlines()] == [True]
