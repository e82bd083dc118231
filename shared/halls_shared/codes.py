"""Short codes for seeds and challenges, made to be read aloud and typed.

The alphabet is Crockford's base 32. Reading forgives case, spaces and dashes, and takes O for 0 and I or L
for 1.
"""

import re
import unicodedata
from hashlib import blake2b

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212\ufeff]+")
_BITS_PER_LETTER = 5

SEED_BITS = 40
CHALLENGE_BITS = 30


def _write(value: int, bits: int) -> str:
    letters = "".join(_ALPHABET[value >> shift & 31] for shift in reversed(range(0, bits, _BITS_PER_LETTER)))
    half = len(letters) // 2
    return f"{letters[:half]}-{letters[half:]}"


def _bare(text: str) -> str:
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper()


def _read(text: str, bits: int) -> int | None:
    letters = _bare(text).translate(_LOOKALIKES)
    if len(letters) * _BITS_PER_LETTER != bits or any(letter not in _ALPHABET for letter in letters):
        return None
    value = 0
    for letter in letters:
        value = value << _BITS_PER_LETTER | _ALPHABET.index(letter)
    return value


def seed_code(seed: int) -> str:
    """The shareable form of a seed, such as `K7F2-9QXM`."""
    return _write(seed, SEED_BITS)


def seed_from_text(text: str) -> int:
    """The seed that a code stands for. Any other text is hashed to a seed."""
    seed = _read(text, SEED_BITS)
    if seed is not None:
        return seed
    hashed = blake2b(_bare(text).encode(errors="surrogatepass"), digest_size=SEED_BITS // 8)
    return int.from_bytes(hashed.digest())


def place_seed(game: str, place: str) -> int:
    """The seed of one of a mode's fixed places. Typing `GAME/PLACE` as a seed gives it too."""
    return seed_from_text(f"{game}/{place}")


def challenge_code(number: int) -> str:
    """The shareable form of a number of `CHALLENGE_BITS` bits, such as `4TQ-H8D`."""
    return _write(number, CHALLENGE_BITS)


def tidy_challenge_code(text: str) -> str | None:
    """A challenge code as `challenge_code` writes it, or None if the text is no such code."""
    number = _read(text, CHALLENGE_BITS)
    return None if number is None else challenge_code(number)
