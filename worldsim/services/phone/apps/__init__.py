"""The apps. Each module here installs one, and is listed in the registry."""
