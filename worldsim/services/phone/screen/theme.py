"""The screen's size and colours. Lengths are pixels."""

WIDTH, HEIGHT, DENSITY = 1080, 2400, 420
STATUS_BAR, NAVIGATION_BAR = 110, 126
MARGIN = 44
TOUCH = 126  # The side of the smallest target for a finger.
ROUND = 999  # As a radius: as round as the box can be.

SMALL, BODY, LARGE, TITLE, HEADLINE = 33, 38, 44, 56, 76

PAPER = "#f9f9fd"
CARD = "#edeff7"
LINE = "#d5d8e2"
INK = "#1b1c21"
MUTED = "#5c606c"
HINT = "#838794"
WHITE = "#ffffff"
ACCENT = "#2b5bd7"
TINT = "#dce3fc"
SELECTION = "#b6c8fa"
DANGER = "#c0322b"
SUCCESS = "#1e8a4c"
NIGHT = "#16181f"
NIGHT_CARD = "#2b2e39"
NIGHT_MUTED = "#b4b8c6"
AVATARS = ("#d9534f", "#dd7a1f", "#2e9462", "#1b8fa6", "#4470e0", "#8257d6", "#c74a92")
