"""Effects on a loop. Whatever runs off its end comes back at its start, so it has no seam.

A stereo signal has two rows, left and right.
"""

from collections.abc import Iterable

import numpy as np

from ..core import Rng, Signal, delay, mix, samples
from ..envelopes import gate, strike
from .spectra import above, below, colour, hiss

# A hall's bands: the lowest and highest hertz, the level, and the share of the time each rings.
HALL = ((180, 700, 0.5, 1), (700, 2500, 1, 0.85), (2500, 7000, 1.1, 0.45))
PRE_DELAY = 0.025
ECHO_FEEDBACK = 0.45
ECHO_REPEATS = 6
DUCK_SECONDS = 0.26


def add_around(loop: Signal, start: int, sound: Signal) -> None:
    """Add a sound into the loop in place, wrapping as often as it takes."""
    length = loop.shape[-1]
    while sound.shape[-1]:
        start %= length
        count = min(length - start, sound.shape[-1])
        loop[..., start:start + count] += sound[..., :count]
        start, sound = 0, sound[..., count:]


def convolve(loop: Signal, impulse: Signal) -> Signal:
    """Each row through the impulse, in blocks, since a loop's own length may suit no FFT."""
    size = 4 << impulse.shape[-1].bit_length()
    block = size - impulse.shape[-1]
    response = np.fft.rfft(impulse, size)
    result = np.zeros((2, loop.shape[-1]))
    for start in range(0, loop.shape[-1], block):
        bins = np.fft.rfft(loop[..., start:start + block], size)
        add_around(result, start, np.fft.irfft(bins * response))
    return result


def _hall(rng: Rng, seconds: float) -> Signal:
    tail = mix(*(level * hiss(rng, share * seconds, low, high) * strike(share * seconds, 0.02, 60)
                 for low, high, level, share in HALL))
    # Its energy lies in a fifth of the spectrum, where this gives it a gain of about 1.
    return delay(PRE_DELAY, 0.4 * tail / float(np.linalg.norm(tail)))


def reverb(rng: Rng, send: Signal, seconds: float) -> Signal:
    """Only the tail, which falls 60 dB in `seconds`."""
    return convolve(send, np.stack([_hall(rng, seconds), _hall(rng, seconds)]))


def echo(send: Signal, seconds: float) -> Signal:
    """Only the repeats of a mono send. They are thin, and bounce from side to side."""
    step = samples(seconds)
    taps = np.zeros((2, (ECHO_REPEATS + 1) * step))
    for repeat in range(ECHO_REPEATS):
        taps[repeat % 2, (repeat + 1) * step] = ECHO_FEEDBACK ** repeat
    thin = np.stack([colour(side, above(300), below(3800)) for side in taps])
    return convolve(send, thin / np.abs(np.fft.rfft(thin[0])).max())


def ducking(length: int, starts: Iterable[float]) -> Signal:
    """A curve that leaps to 1 at each start and sinks to 0."""
    dip = gate(DUCK_SECONDS, 0.006, 0.85 * DUCK_SECONDS)
    curve = np.zeros(length)
    for start in starts:
        add_around(curve, samples(start - 0.003), dip)
    return np.minimum(curve, 1)
