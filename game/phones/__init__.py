"""Phones as private controllers: a small web server, and its page. Neither knows any game.

`service` and `house` run on the frame loop, and only they touch the gate. They leave each phone's
`Snapshot` in the `Mailbox` for the server's thread, which leaves the phones' `Tap`s in return.
"""
