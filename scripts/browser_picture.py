"""Makes docs/browser.png, the README's picture, by playing in Chromium."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

CARDS = "QC TD 8S KH 7H 9D 7S 8D 9S 6C 3C"
TABLE = ["--rules", "casino", "--names", "Ada,Ben", "--computers", "2", "--bet", "25", "--coach"]


def main() -> None:
    command = [sys.executable, "-m", "blackjack", "web", "--port", "0", "--no-browser"]
    command += [*TABLE, "--cards", CARDS, "--pace", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            take_picture(re.search(r"http\S+", server.stdout.readline())[0])
        finally:
            server.terminate()


def take_picture(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        )
        page = browser.new_page(viewport={"width": 1100, "height": 760}, reduced_motion="reduce")
        page.goto(address)
        page.get_by_role("button", name="Deal").click()
        page.get_by_role("button", name="Split").click()
        page.get_by_text("Double (best)").wait_for()
        page.mouse.move(0, 0)
        page.screenshot(path=Path(__file__).parent.parent / "docs" / "browser.png")


if __name__ == "__main__":
    main()
