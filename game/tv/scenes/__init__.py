"""One class for each thing that the TV can be showing."""
