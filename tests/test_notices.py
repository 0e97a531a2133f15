"""The notices that are built into the executable."""

from tools.exe import notices


def test_they_hold_our_own_licence_and_the_rust_crates_in_the_workbook_reader(monkeypatch):
    # These two parts need a machine that is set up to build the executable.
    monkeypatch.setattr(notices, "_python", lambda: ("Python", ""))
    monkeypatch.setattr(notices, "_distributions", tuple)
    text = notices.notices([])
    assert "Telly Night contributors" in text
    crates = text.partition("The Rust crates in python-calamine")[2]
    assert all(f"\n{crate} " in crates for crate in ("calamine", "pyo3", "zip"))
