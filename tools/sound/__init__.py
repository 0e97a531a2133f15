"""The studio band: every tune and effect in assets/sounds is synthesised here."""
