"""Whether a note or a file may be private. docs/privacy.md states the rule."""
