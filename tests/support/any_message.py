"""Well-formed messages of every kind, made up from their schemas."""

from functools import cache

from hypothesis import strategies as st
from msgspec import inspect

from halls_protocol import messages as m
from tests.support.fuzzing import NUMBERS, TEXTS

_BASES = (m.ClientMessage, m.ServerMessage, m.Request, m.Reply)
_schema_of = cache(inspect.type_info)


def kinds_of(base):
    classes = (kind for kind in vars(m).values() if isinstance(kind, type))
    return [kind for kind in classes if issubclass(kind, base) and kind not in _BASES]


def any_message(base):
    return st.randoms(use_true_random=True).map(lambda dice: made_up(dice.choice(kinds_of(base)), dice, {}))


def made_up(kind, dice, known):
    """`known` has, by the name of a field, values that it mostly takes."""
    while True:
        try:
            return _value(_schema_of(kind), dice, known)
        except ValueError:
            continue  # The message has a check of its own.


def _value(schema, dice, known):
    def inner(kind):
        return _value(kind, dice, known)

    def field_value(field):
        return (
            dice.choice(known[field.name])
            if field.name in known and dice.random() < 0.8
            else inner(field.type)
        )

    match schema:
        case inspect.StructType():
            given = [field for field in schema.fields if field.required or dice.random() < 0.5]
            return schema.cls(**{field.name: field_value(field) for field in given})
        case inspect.IntType():
            least = -(2**63) if schema.ge is None else schema.ge
            most = schema.le or (schema.lt or 2**63) - 1
            return dice.choice([least, most, *(number for number in NUMBERS if least <= number <= most)])
        case inspect.StrType():
            return dice.choice(TEXTS)[: schema.max_length]
        case inspect.BytesType():
            return dice.randbytes(dice.choice((0, 8, 100)))
        case inspect.BoolType():
            return dice.random() < 0.5
        case inspect.NoneType():
            return None
        case inspect.EnumType():
            return dice.choice(list(schema.cls))
        case inspect.UnionType():
            return inner(dice.choice(schema.types))
        case inspect.TupleType():
            return tuple(map(inner, schema.item_types))
        case inspect.VarTupleType():
            return tuple(inner(schema.item_type) for _ in range(dice.randrange(3)))
        case inspect.ListType():
            return [inner(schema.item_type) for _ in range(dice.randrange(3))]
        case inspect.DictType():
            return {inner(schema.key_type): inner(schema.value_type) for _ in range(dice.randrange(3))}
    raise NotImplementedError(schema)
