"""The show's own scenes. Each part is drawn by its own game's."""
