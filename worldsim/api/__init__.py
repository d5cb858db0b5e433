"""The front door: what `import worldsim` offers, and what the command line is made of."""
