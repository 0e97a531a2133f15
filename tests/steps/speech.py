"""Listening to the presenter."""


def note_speech(room, part):
    """Turn the voice on. Returns a list that grows by `part` of each speech as it is queued."""
    presenter, noted = room.evening.presenter, []
    add = presenter._add

    def noting(speech):
        noted.append(part(speech))
        add(speech)

    presenter.voiced, presenter._add = True, noting
    return noted


def voice(room):
    """The words that are heard."""
    return note_speech(room, lambda speech: speech.words)


def captions(room):
    """The captions that are shown."""
    return note_speech(room, lambda speech: speech.caption)
