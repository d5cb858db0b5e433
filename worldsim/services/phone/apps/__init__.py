"""The apps. Each module here installs one, and is found by being here."""
