"""The show's own scenes. Its mimes and its ending are drawn by the shared ones."""
