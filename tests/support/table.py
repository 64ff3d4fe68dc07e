"""The shared table and bar, as a pupil uses them in Chromium."""

import json

from playwright.sync_api import expect

import mathgames
from support.browser import wait_until_idle

SAVED_WORK = """() => {
  const { page } = Object.values(mathgamesPages).at(-1);
  return page.shelf.read(page.shelf.slot)?.work;
}"""


def press(page, name, within=".mg-table", exact=True):
    """Click the button with that name, and wait for the kernel's answer."""
    page.locator(within).get_by_role("button", name=name, exact=exact).click()
    wait_until_idle(page)


def part(page, name):
    """One part of a lesson, by its id."""
    return page.locator(f'[data-part="{name}"]')


def fast_bots(page):
    page.evaluate("localStorage.setItem('mathgames/fast-bots', 'yes')")


def saved_work(page):
    """What this tab has stored in the browser."""
    wait_until_idle(page)
    return page.evaluate(SAVED_WORK)


def saved_game(page):
    """The game as the browser has stored it, replayed by the engine."""
    return mathgames.load_game(json.dumps(saved_work(page)))


def upload(page, content, name="game.json"):
    """Open a file through the bar, and wait until it has been taken or refused."""
    raw = content.encode() if isinstance(content, str) else content
    count = "Object.values(mathgamesPages).at(-1).page.count"
    before = page.evaluate(count)
    file = {"name": name, "mimeType": "application/json", "buffer": raw}
    part(page, "bar").locator("input[type=file]").set_input_files(file)
    page.wait_for_function(f"{count} > {before}")
    wait_until_idle(page)


def assert_turn_fits(page):
    """The whole table is on the screen at once."""
    expect(page.locator(".mg-play")).to_be_visible()
    assert page.locator(".mg-table").bounding_box()["height"] <= page.viewport_size["height"]
