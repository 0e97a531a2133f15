"""An audience of phones beside the players, their forms, and the picture that they can save."""

from http import HTTPStatus

import pytest

from game.engine.offers import Offer, form_field
from game.engine.pages import Page, Picture
from game.phones import house
from tools.rigs.handset import Handset, TurnedAway


def test_a_newcomer_joins_seven_players_and_an_audience_of_forty(lounge):
    players = [Handset(lounge.service.address) for _ in range(7)]
    audience = [Handset(lounge.service.address) for _ in range(40)]
    for phone in players + audience:
        phone.listen()
    lounge.seat(*(phone.device for phone in players))
    assert lounge.join("Zoë").name == "Zoë"
    assert {each.device for each in audience} <= lounge.table.connected


def test_past_the_limit_a_phone_is_told_and_comes_in_when_someone_goes(lounge, monkeypatch):
    monkeypatch.setattr(house, "MOST_IN_THE_AUDIENCE", 2)
    ann = lounge.join("Ann")
    first, second, late = (lounge.phone() for _ in range(3))
    late.send_tap(first.controls["join"], "Zoë")
    lounge.settle()
    assert (late.title, late.controls, late.was_sent("Ann")) == ("The house is full", {}, False)
    assert late.device not in lounge.table.connected and len(lounge.table.seats) == 1
    ann.close()
    assert ann.reload().name == "Ann"
    assert second.reload().controls
    first.close()
    assert "join" in late.controls


def test_players_are_served_at_once_and_the_audience_a_few_in_each_frame(lounge, monkeypatch):
    audience = [lounge.phone() for _ in range(12)]
    players = [lounge.join(name) for name in ("Ann", "Bob")]
    served, snapshot = [], house.snapshot

    def noting(gate, phone):
        served.append(phone)
        return snapshot(gate, phone)

    monkeypatch.setattr(house, "snapshot", noting)
    for watcher in audience:
        watcher.send_tap({"id": "nothing", "stamp": 0})
    players[0].send_tap(players[0].controls["settings"])
    lounge.frame()
    assert lounge.on_tv == "SettingsMenu"
    assert served == [each.device for each in players]
    lounge.frame()
    assert len({each.device for each in audience} & set(served)) == 4
    lounge.settle()
    assert {each.device for each in audience} < set(served)


@pytest.fixture
def form(lounge):
    """Ann's phone shows two boxes and Save. Returns it, and the list of what has been saved."""
    ann, texts, saved = lounge.join("Ann"), ["", ""], []

    def offers():
        for n, prompt in enumerate(("Title", "Prize")):
            keep = lambda text, n=n: texts.__setitem__(n, text)  # noqa: E731
            yield Offer(f"box/{n}", prompt, form_field(prompt, 12, keep, texts[n]))
        yield Offer("save", "Save", lambda: saved.append(tuple(texts)))

    lounge.put_on(ann, Page("The occasion"), offers)
    return ann, saved


def test_save_takes_what_is_in_the_boxes_though_no_draft_arrived(form):
    ann, saved = form
    ann.tap("save", boxes={"box/0": "Gran’s 80th", "box/1": "A teapot"})
    assert saved == [("Gran’s 80th", "A teapot")]


@pytest.mark.parametrize(("text", "why"), [("茶壶", "Latin"), ("x" * 13, "12 letters")])
def test_a_box_that_is_refused_is_named_and_nothing_is_saved_without_it(form, text, why):
    ann, saved = form
    ann.tap("save", boxes={"box/0": "Gran’s 80th", "box/1": text})
    assert ann.refusals[0].startswith("Prize: ") and why in ann.refusals[0]
    assert saved == []


def test_a_picture_goes_only_to_a_phone_whose_page_shows_it(lounge):
    ann, bob, stranger = lounge.join("Ann"), lounge.join("Bob"), lounge.phone(code="")
    lounge.put_on(ann, Page("Tonight", picture=Picture("tonight.jpg", b"a JPEG")))
    assert ann.picture() == b"a JPEG"
    for phone in (bob, stranger):
        with pytest.raises(TurnedAway) as refused:
            phone.picture()
        assert refused.value.status == HTTPStatus.NOT_FOUND
    assert lounge.get("/tonight.jpg")[0] == HTTPStatus.NOT_FOUND
