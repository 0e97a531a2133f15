"""Phones as private controllers: a small web server, and its page.

`line` and `desk` run on the frame loop and alone touch the party. They hand each new `Room` to the
server's thread, which makes every phone's `Screen` from it and hands back their `Tap`s.
"""
