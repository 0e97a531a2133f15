"""The furniture that scenes share."""
