"""The files in the user's folder. docs/files.md describes their formats."""
