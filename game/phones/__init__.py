"""Phones as private controllers: a small web server, and its page. Neither knows any game.

`service` runs on the frame loop, and alone touches the gate. It leaves each phone's `Snapshot` in
the `Mailbox` for the server's thread, which leaves their `Tap`s there in return.
"""
