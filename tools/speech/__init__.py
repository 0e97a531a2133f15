"""Makes the presenter's recordings. Only voice.py and ear.py need a model."""
