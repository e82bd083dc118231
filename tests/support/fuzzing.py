"""Ways to spoil a valid sample, and how many spoilt ones a test tries.

CI tries the same few each time. `pytest -k fuzzed --hypothesis-profile long` tries many more, and new ones.
"""

from collections import defaultdict
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from msgspec import msgpack

from halls_shared.contract import Refused

LONG_FACTOR = 80
GONE = "(left out)"
NUMBERS = (0, 1, -1, 2, 9, 99, 101, 1000, 10**4, 10**6, 10**9, 2**31, 2**53 - 1, 10**18, 2**63, -(2**63))
TEXTS = (
    "",
    " ",
    "stranger",
    "Zoë",
    "勇者",
    "\x00\x1b\n",
    "{0}%s<b>'",
    "a:b",
    "../x",
    "0",
    "W" * 250,
    "W" * 5000,
)
STRANGERS = (None, True, 1.5, 7, "text", [], {}, [[]], {"": None})


def trying(examples):
    """The settings of a fuzz test that can afford so many examples in CI."""
    is_long = settings.get_current_profile_name() == "long"
    return settings(
        max_examples=examples * (LONG_FACTOR if is_long else 1),
        derandomize=not is_long,
        database=None,
        deadline=None,
        phases=(Phase.explicit, Phase.generate),  # Three changes at most need no shrinking.
        suppress_health_check=list(HealthCheck),
    )


@contextmanager
def scratch():
    """A folder for one example, since a fixture serves them all."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


def unless_refused(read, *arguments):
    """The value, or None after a refusal that a person could read."""
    try:
        return read(*arguments)
    except Refused as refusal:
        assert 10 < len(str(refusal)) < 1000, refusal
        return None


def splices(size):
    """For `spliced`. Most put one byte in place of another, which a length before them survives."""
    places = st.integers(0, size - 1)
    swap = st.tuples(places, st.just(1), st.binary(min_size=1, max_size=1))
    return st.lists(
        swap | st.tuples(places, st.integers(0, 40), st.binary(max_size=8)), min_size=1, max_size=3
    )


def spliced(data, splices):
    for place, length, inserted in splices:
        data = data[:place] + inserted + data[place + length :]
    return data


def fields_of(document, is_wanted=lambda path: True):
    """For each field, its path and value in every row that has it."""
    fields = defaultdict(list)
    for path, value in _nodes(document, ()):
        if path and is_wanted(path):
            fields[tuple("*" if isinstance(key, int) else key for key in path)].append((path, value))
    return list(fields.values())


def edits(document, is_wanted=lambda path: True):
    """For `edited`. Each field is as likely as any other, however many rows have it."""
    groups = fields_of(document, is_wanted)

    @st.composite
    def edit(draw):
        # Hypothesis favours the start of a list, and this many fields need an even hand.
        dice = draw(st.randoms(use_true_random=True))
        path, value = dice.choice(group := dice.choice(groups))
        alike = [*_changes(value), dice.choice(group)[1]]
        return path, dice.choice(alike if dice.random() < 0.85 else [GONE, *STRANGERS])

    return st.lists(edit(), min_size=1, max_size=3)


def edited(document, edits):
    """The inmost first, and none after a deletion, so that each path still leads somewhere."""
    document = msgpack.decode(msgpack.encode(document))  # A deep copy, made quickly.
    for (*parents, last), value in sorted(edits, key=lambda edit: -len(edit[0])):
        node = document
        for key in parents:
            node = node[key]
        if value != GONE:
            node[last] = deepcopy(value)
        elif isinstance(node, dict):
            node.pop(last, None)
        else:
            del node[last : last + 1]
        if value == GONE:
            break
    return document


def _nodes(node, path):
    yield path, node
    if isinstance(node, dict | list):
        for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _nodes(inner, (*path, key))


def _changes(value):
    """Other values of its kind."""
    match value:
        case bool():
            return [not value]
        case int() | float():
            return [*NUMBERS, value + 1, value - 1, value * 2, value // 2]
        case str():
            return [*TEXTS, value.upper()]
        case bytes():
            return [b"", value[:-1], value * 2, b"\x80", b"\x81\xa1\xff\x00", b"\x91" * 2000]
        case list():
            return [[], value[:1], value[1:], value[::-1], value * 2, value[:1] * 300, [*value, "stranger"]]
        case dict():
            inner = next(iter(value.values()), 1)
            return [
                {},
                dict(list(value.items())[1:]),
                *(value | {key: inner} for key in ("stranger", "999", "-1")),
            ]
    return list(STRANGERS)
