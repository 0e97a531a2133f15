"""Stand-ins for the model, for tests that need none."""

from game.speech.clips import Clip


class ByHand:
    """A synthesiser that makes what was ordered only when the test says so."""

    keeps_up = True
    trouble = ""

    def __init__(self):
        self.orders, self.made = [], {}

    def order(self, texts):
        fresh = [text for text in dict.fromkeys(texts) if text not in self.made]
        self.orders = fresh + [text for text in self.orders if text not in fresh]

    def is_making(self, text):
        return text in self.orders

    def find(self, text):
        return self.made.get(text)

    def finish(self):
        self.made |= {text: Clip(text, 900, "5", text.encode()) for text in self.orders}
        self.orders = []

    def close(self):
        pass
