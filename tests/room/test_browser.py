"""The browser seat, in a real Chromium, at a phone's size and a laptop's."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from quantumarcade.learn.course import course_lesson
from quantumarcade.room import wire
from quantumarcade.text import Language, speaking, tr

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
pytestmark = pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="Chromium is not installed")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def chromium():
    only_loopback = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=only_loopback)


@pytest.fixture
def join(chromium, room):
    contexts, faults, asked = [], [], []

    def join(size, name="Ada"):
        contexts.append(chromium.new_context(**size))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda request: asked.append(request.url))
        page.goto(room.address.url)
        page.get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
        return page

    yield join
    for each in contexts:
        each.close()
    assert faults == []
    assert all(url.startswith(room.address.url + "/") for url in asked)


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def test_a_phone_solves_by_taps_votes_and_keeps_its_seat_through_a_reload_and_a_dead_host(join, room):
    name = "<img src=x onerror=alert(1)>"
    page = join(PHONE, name)
    expect(page.locator("#who")).to_have_text(name)
    room.send_lesson("bell")
    named(page, "H").tap()
    named(page, "Place on q0").tap()
    expect(page.locator(".dial span").first).to_have_text("|+⟩")
    page.reload()
    expect(named(page, "Take off H on q0")).to_be_visible()
    room.stop()
    expect(page.get_by_role("alert")).to_contain_text("Your seat is kept")
    room.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    named(page, "CX").tap()
    named(page, "Place on q0").tap()
    expect(page.locator(".bar b")).to_have_text(["50%", "", "", "50%"])
    named(page, "Run").tap()
    expect(page.locator("h1 em")).to_have_text("Solved!")
    (member,) = room.teacher.until(wire.Console, lambda console: console.members[0].is_done).members
    assert (member.name, page.locator("#who img").count(), fits(page)) == (name, 0, True)

    task = room.send_lesson("uncoin", is_poll=True)
    named(page, "Always 1").tap()
    expect(named(page, "Always 1")).to_have_attribute("aria-pressed", "true")
    room.teacher.send(wire.Reveal(task, {0: 500, 1: 524}, "aer"))
    expect(page.locator(".result .bar b")).to_have_text(["500", "524"])
    expect(page.locator(".tutor p")).to_contain_text("Not quite.")


def test_a_laptop_solves_by_dragging_and_a_wrong_gate_comes_off(join, room):
    page = join(LAPTOP)
    room.send_lesson("uncoin")
    named(page, "X").drag_to(named(page, "Place on q0"))
    assert room.teacher.until(wire.Console, lambda console: console.mistakes).mistakes == ((("x:0",), 1),)
    named(page, "Take off X on q0").click()
    expect(named(page, "Take off X on q0")).to_have_count(0)
    named(page, "H").drag_to(named(page, "Place on q0"))
    expect(page.locator(".tutor p")).to_have_text("That does it. Press Run!")
    named(page, "Run").click()
    expect(page.locator("h1 em")).to_have_text("Solved!")


def test_the_keyboard_alone_solves_a_lesson_with_an_angle(join, room):
    def tab_to(key):
        for _ in range(20):
            if page.evaluate("document.activeElement.dataset.key") == key:
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {key}")

    page = join(LAPTOP)
    room.send_lesson("dial")
    expect(page.locator("select")).to_be_visible()
    tab_to("angle0")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    tab_to("card0")
    page.keyboard.press("Enter")
    tab_to("wire0")
    page.keyboard.press("Space")
    expect(page.locator(".tutor p")).to_have_text("That does it. Press Run!")
    tab_to("run")
    page.keyboard.press("Enter")
    expect(page.locator("h1 em")).to_have_text("Solved!")


def test_the_widest_lessons_fit_a_phone_and_a_taken_name_is_explained(join, room):
    page = join(PHONE)
    for key in ("relay", "build-swap", "chsh", "four-in-one", "rig"):
        room.send_lesson(key)
        expect(page.locator("h1")).to_contain_text(course_lesson(key).title)
        assert fits(page), key
    expect(join(PHONE, "ada").get_by_role("alert")).to_contain_text("name is taken")


def test_two_browsers_in_one_room_each_get_their_own_language(join, room):
    pages = {"de": join(PHONE | {"locale": "de-AT"}, "Ida"), "pt_BR": join(PHONE | {"locale": "pt-PT"}, "Rui")}
    lesson = course_lesson("uncoin")
    for is_poll, english in ((False, lesson.text), (True, lesson.prediction.question)):
        room.send_lesson("uncoin", is_poll=is_poll)
        for code, page in pages.items():
            with speaking(Language(code)):
                assert tr(english) != english
                expect(page.locator(".task")).to_contain_text(tr(english))
                expect(page.locator("html")).to_have_attribute("lang", code.replace("_", "-"))
            assert fits(page)
