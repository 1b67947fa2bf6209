"""The notes/ folder: which notes are published, and what each says about itself."""
