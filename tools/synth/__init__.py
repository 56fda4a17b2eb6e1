"""The synthesiser that makes every file in assets/sounds and assets/music.

Run `python3 tools/synth`, which takes a few minutes, or name what to render: `python3 tools/synth
chest music/marsh`. It needs numpy and oggenc. From the bottom up:

    core                                     signals, pitches and mixing
    oscillators, noise, envelopes,
    filters, reverb                          building blocks
    instruments                              voices that several recipes share
    cue                                      seeding and mastering
    interface, ember_*, prism_*              the recipes, each with its table of levels
    catalogue                                all the cues in one list
    music                                    plays the text scores in scores/
    writer                                   Ogg Vorbis files

To add a sound, write a recipe and list it in its file's CUES. To add music, see
scores/README.md. Times are in seconds and frequencies in hertz throughout.
"""
