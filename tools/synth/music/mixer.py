"""Plays each part of a score, and mixes them into a stereo loop for each layer."""

import zlib
from collections.abc import Iterable

import numpy as np

from ..core import Rng, Signal, gain, samples
from . import effects, harmony
from .arranger import Note, arrange
from .mastering import loudness, master
from .score import BASE, Part, Score

TAKES = 4  # Of each note, so that a repeated one does not sound like a machine.
LOOSE_DB = 1.2
WIDE_DETUNE = 0.0015  # In tune, two sides could cancel for the whole of a note.


def _seeded(score: Score, name: str) -> Rng:
    """Each part has a stream of its own, so editing one changes no other."""
    return np.random.default_rng(zlib.crc32(f"{score.name}/{name}".encode()))


def _panned(sound: Signal, pan: float) -> Signal:
    angle = (np.clip(pan, -1, 1) + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], sound)


def _take(rng: Rng, part: Part, note: Note) -> Signal:
    """A wide part is played twice, once on each side."""
    hertz = harmony.hertz(note.pitch)
    sides = [_panned(part.voice(rng, note.seconds, hertz * (1 + side * WIDE_DETUNE)),
                     part.pan + side * part.width)
             for side in ((-1, 1) if part.width else (0,))]
    total = np.zeros((2, max(side.shape[1] for side in sides)))
    for side in sides:
        total[:, :side.shape[1]] += side
    return total


def play(score: Score, name: str, ducking: Signal) -> Signal:
    """One part, dry. It is set by its measured loudness, so a score's levels read as its mix."""
    part, rng = score.parts[name], _seeded(score, name)
    stem = np.zeros((2, len(ducking)))
    takes: dict[tuple[int, float, int], Signal] = {}
    for note in arrange(score, name):
        key = (note.pitch, note.seconds, int(rng.integers(TAKES)))
        if key not in takes:
            takes[key] = _take(rng, part, note)
        start, decibels = note.start, note.decibels
        if part.loose_seconds:
            start += rng.uniform(-1, 1) * part.loose_seconds
            decibels += rng.uniform(-1, 1) * LOOSE_DB
        effects.add_around(stem, samples(start), gain(decibels) * takes[key])
    if not (np.isfinite(stem).all() and stem.any()):
        raise ValueError(f"{score.name}.score: part {name} is silent or not finite")
    if part.duck:
        stem *= 1 - part.duck * ducking
    return stem * gain(part.level_db - loudness(stem))


def _mix(score: Score, length: int, played: Iterable[tuple[Part, Signal]]) -> Signal:
    """Every layer has the same hall, so that together they sound like one recording."""
    dry, to_hall, to_echo = np.zeros((2, length)), np.zeros((2, length)), np.zeros(length)
    for part, sound in played:
        dry += sound
        to_hall += part.reverb * sound
        if part.echo:
            to_echo += part.echo * sound.sum(axis=0)
    if to_echo.any():
        echoes = effects.echo(to_echo, score.settings["echo"] * score.beat_seconds)
        dry += echoes
        to_hall += 0.4 * echoes
    return dry + effects.reverb(_seeded(score, ""), to_hall, score.settings["room"])


def render(score: Score) -> dict[str, Signal]:
    """A loop for the base and for each layer, by name."""
    length = samples(score.bars * score.bar_seconds)
    kicks = arrange(score, "kick") if "kick" in score.parts else ()
    ducking = effects.ducking(length, (note.start for note in kicks))
    shared = {name: play(score, name, ducking)
              for name, part in score.parts.items() if len(part.layers) > 1}
    return master(score.layers, {
        layer: _mix(score, length,
                    ((part, shared[name] if name in shared else play(score, name, ducking))
                     for name, part in score.parts.items() if layer in part.layers))
        for layer in (BASE, *score.layers)
    }, score.settings["headroom"])
