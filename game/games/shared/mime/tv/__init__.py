"""The scenes of a mime."""
