"""Values as a user would type them into a shell."""

import shlex

from astrokm.report.text.tables import escape_controls


def shell_word(text: str) -> str:
    """Text as a shell takes it, on one line, in double quotes where those are safe and clearer."""
    if escape_controls(text) != text:
        return f"$'{''.join(map(_shell_escape, text))}'"
    readable = "'" in text and not any(character in text for character in '"$`\\!')
    return f'"{text}"' if readable else shlex.quote(text)


def _shell_escape(character: str) -> str:
    if character.isprintable() and character not in "'\\":
        return character
    return "".join(f"\\{byte:03o}" for byte in character.encode(errors="surrogateescape"))
