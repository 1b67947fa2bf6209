"""What writes into a source folder: the work of init, new and add."""
