"""The names of the drawings that Lexicon Duel's content may use."""

_ENEMIES = "goblin-scribe thesaurus-rat etymology-wolf mnemonic-specter punctuation-golem grammar-lich"
_FOLDERS = {
    "backdrop": "library scriptorium crypt",
    "enemy": f"{_ENEMIES} grammar-lich-2 grammar-lich-3",
    "portrait": _ENEMIES,
    "tile": "ivory slate rosewood jade gilt wild double venom ward might hex heart",
    "twist": """sharp-quills thick-bindings short-rest heavy-tongue paper-cuts costly-ink rising-temper
        stage-fright thin-skin cramped-hand wide-rack wild-ink hushed-vowels""",
}
ART = frozenset(f"lexicon/{folder}/{name}" for folder, names in _FOLDERS.items() for name in names.split())
