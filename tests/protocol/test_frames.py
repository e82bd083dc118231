import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.frames import client_frames, encode_frame, server_frames
from halls_protocol.inputs import count_inputs, pack_inputs, unpack_inputs
from halls_protocol.limits import MAX_BATCH_INPUTS
from halls_shared.contract import MAX_INPUT_LENGTH, Command
from tests.support.any_message import any_message
from tests.support.fuzzing import spliced, splices, trying

SENT = [
    m.Hello(1, {"delve": 1}, ("abc",)),
    m.Login("Zoë", "pass word", "device", sign_up=True),
    m.Apply("delve", Command("buy", "might", (1, "x")), id=3),
    m.Inputs(1, 0, [(3, (1, -2)), (1, ())], b"digest!!"),
    m.Ping(),
]
STREAM = b"".join(map(encode_frame, SENT))


def read_all(chunks, frames=client_frames):
    reader, read = frames(), []
    for chunk in chunks:
        reader.feed(chunk)
        read += iter(reader.next_message, None)
    return read


@pytest.mark.parametrize("size", [1, 3, 50, len(STREAM)])
def test_messages_arrive_whole_however_the_bytes_are_split(size):
    assert read_all(STREAM[start : start + size] for start in range(0, len(STREAM), size)) == SENT


def test_the_bytes_of_a_frame_are_as_documented():
    assert encode_frame(m.Pong(5)) == b"\0\0\0\x0f\x92\xa4Pong\x81\xa6now_ms\x05"


def test_a_server_message_from_a_later_release_is_passed_over():
    reader = server_frames()
    reader.feed(b"\0\0\0\x07\x92\xa4Moon\x80" + encode_frame(m.Pong(5)))
    assert [type(message).__name__ for message in iter(reader.next_message, None)] == ["Unknown", "Pong"]


@pytest.mark.parametrize("base", [m.ClientMessage, m.ServerMessage])
@trying(50)
@given(data=st.data())
def test_a_fuzzed_message_is_read_as_it_was_sent_and_its_damaged_bytes_at_worst_fail(base, data):
    frames = client_frames if base is m.ClientMessage else server_frames
    frame = encode_frame(message := data.draw(any_message(base)))
    assert read_all([frame], frames) == [message]
    try:
        read = read_all([spliced(frame, data.draw(splices(len(frame))))], frames)
    except Failure as failure:
        assert failure.code == "bad_frame"
    else:
        assert all(isinstance(message, base) for message in read)


@pytest.mark.parametrize("field", [b"\xa7repeats", b"\xa7unknown"])
@pytest.mark.parametrize(
    "value", [b"\xdd\x7f\xff\xff\xff" * 10_000, b"\xdc\xea\x60" + b"\x90" * 60_000], ids=len
)
def test_a_frame_that_promises_huge_arrays_costs_little_memory(field, value):
    body = b"\x92\xa6Inputs\x81" + field + value
    tracemalloc.start()
    try:
        with pytest.raises(Failure):
            read_all([len(body).to_bytes(4) + body])
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_the_largest_batch_fits_in_a_frame():
    moves = [(-(2**31) + step,) * MAX_INPUT_LENGTH for step in range(MAX_BATCH_INPUTS)]
    batch = m.Inputs(2**52, 2**52, pack_inputs(moves), b"digest!!")
    assert read_all([encode_frame(batch)]) == [batch]


@settings(derandomize=True)
@given(st.lists(st.sampled_from([(), (0,), (1, 2)])))
def test_run_length_coding_keeps_every_input(moves):
    repeats = pack_inputs(moves)
    assert (list(unpack_inputs(repeats)), count_inputs(repeats)) == (moves, len(moves))
