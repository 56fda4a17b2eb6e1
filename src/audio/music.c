#include "audio/music.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "content/sound.h"

enum { FADE_FRAMES = SOUND_RATE * 7 / 10 };

struct Music {
    Bytes file;
    Sound *sound;
    int faded_frames;
};

Music *music_open(Bytes file) {
    Error ignored; /* This was reported when the mod was loaded. */
    Music *music = NEW(Music);
    music->file = file;
    music->sound = sound_open(file.data, file.size, true, &ignored);
    if (music->sound) return music;
    music_close(music);
    return NULL;
}

void music_close(Music *music) {
    if (!music) return;
    sound_close(music->sound);
    bytes_release(&music->file);
    free(music);
}

void music_render(Music *music, float gain, int16_t *samples, int frames) {
    memset(samples, 0, (size_t)frames * SOUND_CHANNELS * sizeof *samples);
    sound_read(music->sound, samples, frames);
    for (int frame = 0; frame < frames; frame++) {
        music->faded_frames = min_i(music->faded_frames + 1, FADE_FRAMES);
        const float level = gain * (float)music->faded_frames / FADE_FRAMES;
        for (int channel = 0; channel < SOUND_CHANNELS; channel++, samples++)
            *samples = (int16_t)((float)*samples * level);
    }
}
