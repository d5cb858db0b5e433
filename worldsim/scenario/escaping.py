"""Text in which a scenario finds no reference and no template."""


def escaped(text: str) -> str:
    return text.replace("$", "$$").replace("{{", "{{{{")


def unescaped(text: str) -> str:
    return text.replace("{{{{", "{{").replace("$$", "$")
