"""Phones as private controllers: a small web server, and its page.

`service` runs on the frame loop, and alone touches the game. It leaves each phone's `Screen` in the
`Mailbox` for the server's thread, which leaves their `Tap`s there in return.
"""
