"""`rulepress watch`, as a real process and in a real browser."""

import http.client
import io
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from PIL import Image

from support import INTERRUPTIBLE_COMMAND, NIGHT_FERRY, copy_game, edit, run, write_game

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE = 90


class Watched:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

    def get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.read()

    def settled(self, holds=lambda state: True):
        state, deadline = {"version": ""}, time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            state = json.loads(self.get(f"/state?{state['version']}")[1])
            state["keys"] = {document["name"]: document["key"] for document in state["documents"]}
            if not state["busy"] and holds(state):
                return state
        raise AssertionError(state)


@contextmanager
def watching(folder, scratch, *game):
    command = [*INTERRUPTIBLE_COMMAND, "watch", *game, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, env=os.environ | {"TMPDIR": str(scratch)}, **pipes) as process:
        try:
            yield Watched(folder, process)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    folder = copy_game(NIGHT_FERRY, tmp_path_factory.mktemp("game"))
    edit(folder / "game.yaml", "sections:", "cards: {file: fares.csv}\nsections:")
    (folder / "fares.csv").write_text("Name,Text,Copies\nMonk,Pays in blessings.,20\n")
    with watching(folder, tmp_path_factory.mktemp("scratch")) as watched:
        watched.settled()
        yield watched


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None and not os.environ.get("CI"):
        pytest.skip("there is no chromium on the PATH")
    # GitHub's machines for Windows and macOS have Google Chrome instead.
    program = {"executable_path": chromium} if chromium else {"channel": "chrome"}
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**program, args=CHROMIUM_FLAGS)
        yield browser.new_page(viewport={"width": 1400, "height": 800})
        browser.close()


def test_a_browser_follows_saves_and_keeps_its_place(watched, page):
    from playwright.sync_api import expect

    errors = []
    page.on("pageerror", errors.append)
    page.goto(f"http://127.0.0.1:{watched.port}/")
    expect(page.get_by_role("status")).to_have_text("Up to date")
    page.get_by_role("link", name="Cards").click()
    cards, second = page.get_by_label("Cards"), page.get_by_role("img", name="Page 2 of 3")
    cards.evaluate("section => section.scrollTop = 1200")

    def shown():
        page.wait_for_function("image => image.complete && image.naturalWidth", arg=second.element_handle())
        return second.get_attribute("src"), cards.screenshot()

    address, before = shown()
    edit(watched.folder / "fares.csv", "Monk", "Smuggler")
    expect(second).not_to_have_attribute("src", address)
    address, after = shown()
    assert after != before
    assert cards.evaluate("section => section.scrollTop") == 1200

    line = edit(watched.folder / "game.yaml", "[gale](sky)", "[<b>breeze</b>](sky)")
    problems = page.get_by_label("Problems")
    expect(problems).to_contain_text(f"game.yaml, line {line}")
    expect(problems).to_contain_text("the text says <b>breeze</b>, the rules say gale")
    expect(page.get_by_role("status")).to_contain_text("last good pages")
    expect(second).to_be_in_viewport()

    edit(watched.folder / "game.yaml", "<b>breeze</b>", "gale")
    expect(page.get_by_role("status")).to_have_text("Up to date")
    expect(problems).to_be_hidden()
    assert cards.evaluate("section => section.scrollTop") == 1200
    assert errors == []


def test_only_what_changed_is_replaced_and_broken_yaml_keeps_the_pages(watched):
    before = watched.settled()["keys"]
    edit(watched.folder / "fares.csv", "blessings", "turnips")
    after = watched.settled(lambda state: state["keys"] != before)["keys"]
    assert [name for name in after if after[name] != before[name]] == ["cards.pdf"]
    edit(watched.folder / "game.yaml", "cards: {", "cards: {{")
    assert watched.settled(lambda state: state["problems"])["keys"] == after
    edit(watched.folder / "game.yaml", "cards: {{", "# cards: {")
    assert watched.settled(lambda state: not state["problems"])["keys"].keys() == after.keys() - {"cards.pdf"}
    edit(watched.folder / "game.yaml", "# cards: {", "cards: {")
    assert watched.settled(lambda state: "cards.pdf" in state["keys"])["problems"] == []
    assert not (watched.folder / "build").exists()


def test_it_serves_its_own_pages_and_nothing_else(watched):
    key = watched.settled()["keys"]["cards.pdf"]
    status, picture = watched.get(f"/page/{key}/0.jpg")
    assert (status, Image.open(io.BytesIO(picture)).size) == (200, (1160, 1500))
    for path in ("/game.yaml", "/../game.yaml", "/preview.css/../../words/en.yaml", f"/page/{key}/99.jpg"):
        assert watched.get(path)[0] == 404
    assert watched.get("/", Host=f"localhost:{watched.port}")[0] == 200
    assert watched.get("/state", Host=f"localhost.example:{watched.port}")[0] == 403


def test_ctrl_c_stops_it_quietly_and_leaves_nothing_behind(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    (tmp_path / "game.yaml").write_text("format: 1\ntitel: Broken\n")
    with watching(tmp_path, scratch) as watched:
        assert 'unknown key "titel"' in watched.settled()["problems"][0]["message"]
        watched.process.send_signal(signal.SIGINT)
        assert watched.process.communicate(timeout=PATIENCE)[1] == ""
        assert watched.process.returncode == 0
    assert list(scratch.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="the test's own process holds the folder")
def test_it_carries_on_when_the_folder_is_deleted_and_put_back(tmp_path):
    def put_back(title):
        write_game(folder, f"format: 1\ntitle: {title}\ncards: [{{rows: [{{title: Rope}}]}}]")

    def shows(title):
        return watched.settled(lambda state: state["title"] == title and not state["problems"])

    folder = tmp_path / "games" / "shop"
    put_back("First")
    with watching(folder, tmp_path) as watched:
        shows("First")
        shutil.rmtree(folder.parent)
        assert watched.settled(lambda state: "deleted or moved" in str(state["problems"]))["documents"]
        put_back("Second")
        shows("Second")
        shutil.rmtree(folder)
        put_back("Third")
        shows("Third")
        edit(folder / "game.yaml", "Third", "Fourth")
        assert "cards.pdf" in shows("Fourth")["keys"]


def test_a_port_in_use_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = run("watch", NIGHT_FERRY, "--port", taken.getsockname()[1])
    assert ran.status == 2
    assert "cannot use port" in ran.err


def test_a_browser_goes_to_the_page_of_a_book_that_changed(tmp_path, page):
    from playwright.sync_api import expect

    (folder := tmp_path / "game").mkdir()
    book = folder / "ferry.md"
    book.write_text("".join(f"# Chapter {n}\n\nWords of chapter {n}.\n\n" for n in range(1, 8)))
    with watching(folder, tmp_path, "ferry.md") as watched:
        page.goto(f"http://127.0.0.1:{watched.port}/")
        expect(page.get_by_role("img", name="Page 1 of 9")).to_be_in_viewport()
        # This adds a page, so the contents change too.
        edit(book, "Words of chapter 5.", "Many more words. " * 400)
        changed = page.get_by_role("img", name="Page 7 of 10")
        expect(changed).to_be_in_viewport(ratio=0.5)
        page.wait_for_function("image => image.complete && image.naturalWidth", arg=changed.element_handle())
