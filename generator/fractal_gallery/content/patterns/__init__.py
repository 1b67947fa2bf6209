"""A pattern's folder: its settings, its rule and its programs."""
