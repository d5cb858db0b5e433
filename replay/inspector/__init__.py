"""The web inspector: the questions that its page asks, its server, and the page as one file."""
