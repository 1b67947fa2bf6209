"""Using a site through WebDriver, which waits for nothing by itself."""

import io
import time

import numpy as np
from PIL import Image
from selenium.common import WebDriverException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

# In seconds. Generous, because Python takes long to start on a busy machine.
PATIENCE = 180


def eventually(attempt):
    """Repeats an attempt until it gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            result = attempt()
            assert result
            return result
        except (AssertionError, WebDriverException):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


class Reader:
    def __init__(self, driver, root):
        self.driver, self.root = driver, root
        self.run = driver.execute_script

    def open(self, path):
        self.driver.get(self.root + path)

    def find(self, selector):
        return eventually(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def click(self, selector):
        def attempt():
            self._centred(selector).click()
            return True

        eventually(attempt)

    def type(self, selector, text):
        self.find(selector).send_keys(text.replace("\n", Keys.ENTER))

    def sees(self, selector, words):
        def attempt():
            element = self.driver.find_element(By.CSS_SELECTOR, selector)
            assert words in element.get_property("innerText")
            return True

        eventually(attempt)

    def is_at(self, path):
        """Waits for a page that has loaded, and whose address starts with this one."""

        def attempt():
            assert self.driver.current_url.startswith(self.root + path)
            return self.run("return document.readyState") == "complete"

        eventually(attempt)

    def box(self, selector):
        return self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))

    def ink(self, selector):
        """Where an element on the screen differs from its own first pixel, once it is painted."""
        [ink] = eventually(lambda: self._ink_if_any(selector))
        return ink

    def _ink_if_any(self, selector):
        self._centred(selector)
        box = self.box(selector)
        # WebKit's picture of a single element can be blank.
        screen = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("L")
        edges = [box[edge] for edge in ("left", "top", "right", "bottom")]
        shades = np.asarray(screen.crop(edges)).astype(int)
        ink = abs(shades - shades[0, 0]) > 40
        return [ink] if ink.any() else []

    def _centred(self, selector):
        element = self.driver.find_element(By.CSS_SELECTOR, selector)
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element
