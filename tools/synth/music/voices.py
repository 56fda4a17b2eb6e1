"""Every voice that a score may name."""

from collections.abc import Callable

from ..core import Rng, Signal
from . import drums, electric, ringing, sustained

Voice = Callable[[Rng, float, float], Signal]  # Given how long the note is held, and its hertz.

_ALL: tuple[Voice, ...] = (
    sustained.strings, sustained.violins, sustained.spiccato, sustained.tremolo, sustained.fiddle,
    sustained.gurdy, sustained.squeezebox, sustained.flute, sustained.reed, sustained.horn,
    sustained.brass, sustained.choir, sustained.hum, sustained.throat, sustained.shout,
    sustained.organ, sustained.positive, sustained.bowed_glass,
    ringing.harp, ringing.lute, ringing.banjo, ringing.fuzz, ringing.upright, ringing.celesta,
    ringing.icicle, ringing.handbell, ringing.toll, ringing.timpani,
    electric.pad, electric.stab, electric.supersaw, electric.square, electric.blip, electric.tines,
    electric.sub, electric.saw_bass, electric.acid,
    drums.kick, drums.taiko, drums.tom, drums.snare, drums.clap, drums.rim, drums.hat,
    drums.open_hat, drums.shaker, drums.tambourine, drums.chain, drums.anvil, drums.crash,
    drums.gong, drums.riser, drums.surf, drums.wind, drums.embers, drums.gull,
)

VOICES = {voice.__name__: voice for voice in _ALL}
