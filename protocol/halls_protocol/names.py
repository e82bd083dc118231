"""What a name, a line of chat or a password may be. The server decides; a client can ask the same."""

import unicodedata

from halls_protocol.errors import Code, Failure

MAX_NAME_LENGTH = 20
MAX_TITLE_LENGTH = 40
MAX_GUILD_NAME_LENGTH = 24
MAX_LINE_LENGTH = 240
MIN_PASSWORD_LENGTH = 8
MAX_PASSWORD_LENGTH = 256
DEFAULT_SERVER_NAME = "Halls of Ruin"

_JOINERS = dict.fromkeys((0x200C, 0x200D))
"""Invisible, but Persian and Indic spelling needs them."""
_BLANK_LETTERS = dict.fromkeys((0x034F, 0x115F, 0x1160, 0x2800, *range(0xFE00, 0xFE10)))


def tidy_name(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """The name as it is stored and shown: normalised, and without stray spaces."""
    spaced = unicodedata.normalize("NFKC", text).lstrip("\ufeff").strip()
    if any(unicodedata.category(letter).startswith("C") for letter in spaced.translate(_JOINERS)):
        raise Failure(Code.BAD_NAME, "A name cannot hold control or invisible characters.")
    name = " ".join(spaced.split())
    if not name_key(name) or len(name) > max_length:
        raise Failure(Code.BAD_NAME, f"A name has 1 to {max_length} characters.")
    return name


def tidy_line(text: str) -> str:
    """One line, however it was broken or spaced."""
    line = " ".join(unicodedata.normalize("NFC", text).lstrip("\ufeff").split())
    if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") for letter in line.translate(_JOINERS)):
        raise Failure(Code.REFUSED, "A message cannot hold control or invisible characters.")
    if not name_key(line) or len(line) > MAX_LINE_LENGTH:
        raise Failure(Code.REFUSED, f"A message has 1 to {MAX_LINE_LENGTH} characters.")
    return line


def name_key(name: str) -> str:
    """Names with one key are one name."""
    visible = name.translate(_JOINERS | _BLANK_LETTERS)
    return " ".join(unicodedata.normalize("NFKC", visible.casefold()).split())


def check_new_password(password: str) -> None:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise Failure(
            Code.BAD_LOGIN, f"A password has {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters."
        )
