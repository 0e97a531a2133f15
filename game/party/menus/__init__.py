"""Everything that is offered outside a game's own script. The TV and the phones both draw these."""
