"""The synthesiser that makes every file in assets/sounds.

Run `python3 tools/synth`; it needs numpy and oggenc. From the bottom up:

    core                                     signals, pitches and mixing
    oscillators, noise, envelopes,
    filters, reverb                          building blocks
    instruments                              voices that several recipes share
    cue                                      seeding and mastering
    interface, ember_*, prism_*              the recipes, each with its table of levels
    catalogue                                all the cues in one list
    writer                                   Ogg Vorbis files

To add a sound, write a recipe and list it in its file's CUES. Times are in seconds and
frequencies in hertz throughout.
"""
