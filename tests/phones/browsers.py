"""Chromium and WebKit, each as a phone, through WebDriver."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from game.phones.messages import device_for

ENGINES = ("chromium", "webkit")
_QUIET = (
    "--headless",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)
_TOKEN = "return location.host && localStorage.token"  # WebKit's driver does not wait for scripts
_BUTTONS = """
  return [...document.querySelectorAll("button")]
    .filter((button) => button.offer?.id && button.offsetParent && !button.settling)
    .map((button) => [button.offer.label, button.offer.id, button]);
"""


def _program(name):
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on the PATH")
    return path


@contextlib.contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for argument in (*_QUIET, *(["--no-sandbox"] if as_root else [])):
        options.add_argument(argument)
    options.add_experimental_option(
        "mobileEmulation", {"deviceMetrics": {"width": 320, "height": 568, "pixelRatio": 1}}
    )
    with webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"))) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    program = _program("WebKitWebDriver")
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            environment = os.environ | display | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(program, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_window_size(375, 740)
                yield driver
        finally:
            screen.terminate()


class Browser:
    """A page. While it is waited for, the game makes frames in which no time passes."""

    def __init__(self, driver, lounge, address=None):
        self.driver, self.lounge, self.run = driver, lounge, driver.execute_script
        driver.get(address or lounge.service.address)
        self.token = json.loads(lounge.until(lambda: self.run(_TOKEN)))
        self.device = device_for(self.token)

    def text(self, selector):
        return self.run(
            "const part = document.querySelector(arguments[0]);"
            "return !part || part.closest('[hidden]') ? '' : part.innerText",
            selector,
        )

    def says(self, words, selector="body"):
        self.lounge.until(lambda: words in self.text(selector))

    def buttons(self):
        """The label, the id and the element of each one that works."""
        return self.run(_BUTTONS)

    def tap(self, label):
        found = self.lounge.until(lambda: [b for each, _, b in self.buttons() if each == label])
        found[0].click()

    @property
    def box(self):
        return self.driver.find_element(By.CSS_SELECTOR, "input")

    def type(self, text):
        self.lounge.until(lambda: self.box.is_displayed())
        self.run("arguments[0].select()", self.box)
        self.box.send_keys(text)

    def photograph(self, name):
        if folder := os.environ.get("PHONE_SHOTS"):
            Path(folder).mkdir(exist_ok=True)
            self.driver.save_screenshot(Path(folder) / f"{self.driver.name}-{name}.png")
