"""The presenter: what it says, and for how long. It knows no game, and makes no sound itself."""
