"""Pure rules that more than one game plays by."""
