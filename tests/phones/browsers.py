"""Chromium and WebKit, each as a phone, through WebDriver."""

import contextlib
import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import ElementClickInterceptedException
from urllib3.exceptions import HTTPError

from game.phones.messages import device_for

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
_WATCH = "window.faults = []; addEventListener('error', (event) => faults.push(event.message))"
# With no graphics card, painting these is most of a browser's work.
_PLAIN = """
  for (const part of ["animation", "background-image", "box-shadow", "text-shadow", "filter"])
    document.styleSheets[0].insertRule(`*, ::before { ${part}: none !important }`, 0);
"""
_READY = """
  const [id, stamp] = arguments;
  return [...document.querySelectorAll("button:enabled:not(.settling)")].find(
    ({ dataset }) => dataset.id === id && (stamp === null || dataset.stamp === String(stamp)));
"""
_OVERFLOWING = """
  return [...document.querySelectorAll("header, main, section, button, h1, p, .label")]
    .filter((part) => part.offsetParent && getComputedStyle(part).textOverflow !== "ellipsis")
    .filter((part) => part.scrollWidth > part.clientWidth + 1
      || part.getBoundingClientRect().right > innerWidth + 1
      || (part.tagName === "BUTTON" && part.scrollHeight > part.clientHeight + 2))
    .map((part) => part.outerHTML);
"""
_IN_SIGHT = """
  const { left, right, top, bottom } = arguments[0].getBoundingClientRect();
  return [top + 4, bottom - 4].every((y) =>
    arguments[0].contains(document.elementFromPoint((left + right) / 2, y)));
"""
_REPLY_WITHIN_SECONDS = 25
AGAIN_IF_THE_DRIVER_HANGS = pytest.mark.flaky(reruns=2, only_rerun=["ReadTimeoutError"])
# For what needs a phone's exact size, or would be the same in any browser.
IN_CHROMIUM = pytest.mark.parametrize("engine", ["chromium"], indirect=True)
MARKUP = "<img src=x>"
UPRIGHT, SIDEWAYS = (320, 568), (568, 320)


def _program(name):
    if not (path := shutil.which(name)):
        pytest.skip(f"{name} is not on the PATH")
    return path


@contextlib.contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for argument in (*_QUIET, *(["--no-sandbox"] if as_root else [])):
        options.add_argument(argument)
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


class Engine:
    """One browser for many tests, or a new one if its driver stops replying, as WebKit's can."""

    def __init__(self, launch):
        self._launch, self._running, self._driver = launch, contextlib.ExitStack(), None

    @contextlib.contextmanager
    def lent(self):
        if not self._driver:
            self._driver = self._running.enter_context(self._launch())
            self._driver.command_executor.client_config.timeout = _REPLY_WITHIN_SECONDS
        yield self._driver
        try:
            faults = self._driver.execute_script("localStorage.clear(); return window.faults")
            self._driver.get("about:blank")
        except HTTPError:
            self._driver.command_executor.client_config.timeout = 1
            self.close()
            raise  # the page's script errors have not been seen, so the test is run again
        else:
            assert not faults

    def close(self):
        self._driver = None
        with contextlib.suppress(HTTPError):
            self._running.close()


class Browser:
    """A page. While it is waited for, the game makes frames in which no time passes."""

    def __init__(self, driver, lounge, address=None):
        self.driver, self.lounge, self.run = driver, lounge, driver.execute_script
        self.hold(UPRIGHT)
        driver.get(address or lounge.service.address)
        self.token = json.loads(lounge.until(lambda: self.run(_TOKEN)))
        self.device = device_for(self.token)
        self.run(_WATCH if os.environ.get("PHONE_SHOTS") else f"{_WATCH}; {_PLAIN}")

    def hold(self, size):
        """Only Chromium can be made exactly the size of a phone."""
        if self.driver.name == "chrome":
            metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": True}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def find(self, selector):
        look = "return document.querySelector(arguments[0])"
        return self.lounge.until(lambda: self.run(look, selector))

    def text(self, selector):
        return self.run(
            "const part = document.querySelector(arguments[0]);"
            "return !part || part.closest('[hidden]') ? '' : part.innerText.trim()",
            selector,
        )

    def says(self, words, selector="body"):
        self.lounge.until(lambda: words in self.text(selector))

    def overflowing(self):
        return self.run(_OVERFLOWING)

    def in_sight(self, element):
        return self.run(_IN_SIGHT, element)

    def button(self, offer_id):
        """Let game time pass until that offer works, and wait for the page to show it."""
        lounge, stamp = self.lounge, None
        if offer_id != "code":  # which is the page's own
            lounge.until(lambda: self.device in lounge.table.connected)
            stamp = lounge.wait_for(offer_id.partition("=")[0], self.device).stamp
        return lounge.until(lambda: self.run(_READY, offer_id, stamp))

    def click(self, offer_id):
        def clicked():
            # A slow machine may put “Please stand by” in the way for a moment.
            with contextlib.suppress(ElementClickInterceptedException):
                self.button(offer_id).click()
                return True

        self.lounge.until(clicked)

    def tap(self, offer_id, text=""):
        """And wait for the game to act on it. A setting's value is named as in "reads=0"."""
        lounge = self.lounge
        if self.run("return arguments[0].closest('.text-box')", self.button(offer_id)):
            self.type(text)
        self.click(offer_id)
        lounge.until(lambda: any(not tap.draft for tap in lounge.waiting_taps), frames=False)
        lounge.settle()

    def box(self, offer_id=None):
        return self.find(f".box [data-id='{offer_id}']" if offer_id else "input")

    def type(self, text):
        self.run("arguments[0].value = ''", box := self.box())
        if text:
            box.send_keys(text)

    def photograph(self, name):
        if folder := os.environ.get("PHONE_SHOTS"):
            Path(folder).mkdir(exist_ok=True)
            for size in (SIDEWAYS, UPRIGHT):
                self.hold(size)
                time.sleep(0.5)  # for buttons to settle
                self.driver.save_screenshot(f"{folder}/{self.driver.name}-{size[0]}-{name}.png")
