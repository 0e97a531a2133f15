"""What makes the evening this room's own: its occasion, audience, cards and souvenirs."""
