"""Headless Chromium, and what a student does in it."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from cli_test import CliTest


def start_browser() -> Any:
    options: Any = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
             "disable-background-networking", "disable-component-update", "window-size=1000,900"]
    for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument("--" + flag)
    service = Service(shutil.which("chromedriver") or "chromedriver")
    return webdriver.Chrome(service=service, options=options)


def until(condition: Callable[[], Any]) -> Any:
    """Its first true result."""
    deadline = time.monotonic() + 60
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("it did not happen within a minute")
        time.sleep(0.05)
    return result


class BrowserTest(CliTest):
    """Each test has a tab of its own, and fails if a script throws or anything is refused."""

    browser: Any

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = start_browser()
        cls.browser.set_script_timeout(120)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self) -> None:
        super().setUp()
        self.new_tab()

    def tearDown(self) -> None:
        self.assertEqual([entry["message"] for entry in self.browser.get_log("browser")], [])

    def new_tab(self) -> None:
        if len(self.browser.window_handles) > 1:
            self.browser.close()
            self.browser.switch_to.window(self.browser.window_handles[0])
        self.browser.switch_to.new_window("tab")

    def set_screen(self, width: int, scheme: str = "light") -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def find_all(self, selector: str) -> list[Any]:
        return list(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def find(self, selector: str) -> Any:
        return until(lambda: self.find_all(selector))[0]

    def text(self, selector: str) -> str:
        return str(self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.innerText).join('|')",
            selector)).replace("\N{NO-BREAK SPACE}", " ")

    def wait_for(self, wanted: str, selector: str = "body") -> None:
        try:
            until(lambda: wanted in self.text(selector))
        except AssertionError:
            self.assertIn(wanted, self.text(selector))

    def press(self, label: str, within: str = "body") -> None:
        """The button, link or option that begins with these words."""
        until(lambda: self.browser.execute_script("""
            const found = [...document.querySelectorAll(`${arguments[1]} :is(button, a, label)`)]
                .find(e => e.textContent.trim().startsWith(arguments[0]) &&
                           e.checkVisibility({visibilityProperty: true}) && !e.closest("[inert]"));
            found?.focus();
            found?.click();
            return Boolean(found)""", label, within))

    def type(self, *keys: str) -> None:
        """Into whatever has the focus."""
        actions: Any = webdriver.ActionChains
        actions(self.browser).send_keys(*keys).perform()

    def click_at(self, selector: str, place: str) -> None:
        """`place` is a script for the point in the units of the SVG, which it may call `svg`."""
        x, y = self.browser.execute_script(f"""
            const svg = document.querySelector(arguments[0]);
            svg.scrollIntoView({{block: "center"}});
            const {{x, y}} = new DOMPoint(...{place}).matrixTransform(svg.getScreenCTM());
            return [x, y]""", selector)
        for event in ("mousePressed", "mouseReleased"):
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
                "type": event, "x": x, "y": y, "button": "left", "clickCount": 1})

    def downloaded(self, label: str, within: str = "body") -> Path:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(folder)})
        self.press(label, within)
        return Path(until(lambda: [path for path in folder.iterdir() if path.suffix != ".crdownload"
                                   and not path.name.startswith(".")])[0])

    def open_files(self, *paths: Path) -> None:
        self.find("input[type=file]").send_keys("\n".join(map(str, paths)))

    def assert_fits_and_is_labelled(self) -> None:
        overflow, unlabelled, narrow = self.browser.execute_script("""
            const page = document.documentElement;
            const unlabelled = [...document.querySelectorAll("input, textarea, select")].filter(e =>
                !e.hidden && !e.getAttribute("aria-label") && !e.labels[0]?.textContent.trim());
            const narrow = [...document.querySelectorAll("textarea")].filter(e =>
                e.checkVisibility() && e.offsetWidth < 44);
            return [page.scrollWidth - page.clientWidth, unlabelled.map(e => e.outerHTML),
                    narrow.map(e => e.ariaLabel)]""")
        self.assertEqual((overflow, unlabelled, narrow), (0, [], []))
