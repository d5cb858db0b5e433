"""The screen model: nodes, their layout, and their pixels. It knows no app."""
