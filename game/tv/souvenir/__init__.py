"""Painting a show's souvenir picture."""
