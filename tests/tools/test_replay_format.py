"""A reader written from docs/formats.md alone, and held against the corpus."""

import io
import json
import struct
import unittest
import zlib
from pathlib import Path

CORPUS = sorted((Path(__file__).resolve().parents[1] / "corpus").glob("*.replay"))


def take(stream, layout):
    return struct.unpack("<" + layout, stream.read(struct.calcsize("<" + layout)))


def take_text(stream):
    length = shift = 0
    while True:
        (byte,) = take(stream, "B")
        length |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            return stream.read(length).decode("ascii")


def chunks(data):
    stream = io.BytesIO(data[8:])
    while header := stream.read(8):
        payload = stream.read(struct.unpack("<I", header[4:])[0])
        assert take(stream, "I") == (zlib.crc32(header + payload),)
        yield header[:4].decode(), io.BytesIO(payload)


def take_stick(stream, change, stick):
    if change == 1:
        (byte,) = take(stream, "B")
        return stick[0] + (byte & 15) - 8, stick[1] + (byte >> 4) - 8
    return take(stream, "bb") if change == 2 else stick


def take_input(stream, flags, old):
    return (
        take_stick(stream, flags & 3, old[0]),
        take_stick(stream, flags >> 2 & 3, old[1]),
        take(stream, "B")[0] if flags & 16 else old[2],
        take(stream, "BH") if flags & 32 else old[3],
    )


def ticks_of(stream, players):
    inputs = [((0, 0), (0, 0), 0, (0, 0))] * players
    while (first := take(stream, "B")[0]) != 128:
        if first < 128:
            inputs = [
                take_input(stream, take(stream, "B")[0] if player else first, old)
                for player, old in enumerate(inputs)
            ]
        yield from [inputs] * max(first - 128, 1)


class Format(unittest.TestCase):
    def test_every_replay_reads_to_the_length_and_hash_of_its_result(self):
        self.assertTrue(CORPUS)
        for path in CORPUS:
            data = path.read_bytes()
            self.assertEqual(data[:8], bytes.fromhex("895453520D0A1A0A"))
            parts = list(chunks(data))
            head, tables, done = parts[0][1], parts[1][1], parts[-1][1]
            take(head, "HH")
            game = take_text(head)
            _, players, options = take(head, "QBB")
            for _ in range(2 * options):
                take_text(head)
            self.assertEqual(head.read(), b"")
            (size,) = take(tables, "I")
            text = zlib.decompress(tables.read())
            self.assertEqual((len(text), list(json.loads(text))), (size, [game]))
            ticks = []
            for stream in (stream for tag, stream in parts if tag == "TICK"):
                ticks += ticks_of(stream, players)
                last_hash = take(stream, "Q")
                self.assertEqual(stream.read(), b"")
            result = take(done, "7Q")
            self.assertEqual((len(ticks), *last_hash), (result[0], result[6]))
            lengths = [x * x + y * y for tick in ticks for (x, y), *_ in tick]
            self.assertLess(max(lengths), 129 * 129)
