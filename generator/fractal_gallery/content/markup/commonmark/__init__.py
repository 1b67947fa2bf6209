"""A note's Markdown: markdown-it-py, with a small rule for each thing that note apps add."""
