"""Turns the text scores in tools/synth/scores into stereo loops. From the bottom up:

    spectra                                  wavetables and fixed filters, fast enough for minutes
    sustained, ringing, electric, drums      the voices, each of which plays one note
    voices                                   their names
    harmony                                  chord symbols and voice leading
    notation                                 bars of notes, chords and drum strokes
    score                                    a whole file of layers, parts and sections
    arranger                                 from a score to each part's notes
    effects, mastering                       reverb, echo, pumping, loudness and limiting
    mixer                                    from a score to sound

The format is described in scores/README.md. Pitches here are MIDI numbers, so that C4 is 60.
"""
