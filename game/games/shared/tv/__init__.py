"""What more than one game draws."""
