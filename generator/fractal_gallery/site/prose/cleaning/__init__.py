"""Authors' pictures, less what they say of who made them, where, when and with what."""


class CannotClean(Exception):
    """Says why, and what to do."""
