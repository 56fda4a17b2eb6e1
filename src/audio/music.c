#include "audio/music.h"

#include <stdlib.h>
#include <string.h>

#include "audio/takes.h"
#include "base/maths.h"
#include "base/memory.h"
#include "content/sound.h"
#include "platform/task.h"

enum { FADE_FRAMES = SOUND_RATE * 7 / 10 };

struct Music {
    const Assets *assets;
    ShortString name;
    Task *opening; /* Until it is done, only it may use `file` and `sound`. */
    Bytes file;
    Sound *sound;
    int faded_frames;
};

static void open_file(void *context) {
    Music *music = context;
    Error ignored; /* This was reported when the mod was loaded. */
    if (sound_file_read(music->assets, "music", music->name.text, &music->file))
        music->sound = sound_open(music->file.data, music->file.size, true, &ignored);
}

Music *music_open(const Assets *assets, const char *name) {
    Music *music = NEW(Music);
    *music = (Music){.assets = assets, .name = short_string("%s", name)};
    music->opening = task_start(open_file, music);
    return music;
}

void music_close(Music *music) {
    if (!music) return;
    task_finish(music->opening);
    sound_close(music->sound);
    bytes_release(&music->file);
    free(music);
}

void music_render(Music *music, float gain, int16_t *samples, int frames) {
    memset(samples, 0, (size_t)frames * SOUND_CHANNELS * sizeof *samples);
    if (!task_is_done(music->opening) || !music->sound) return;
    sound_read(music->sound, samples, frames);
    for (int frame = 0; frame < frames; frame++) {
        music->faded_frames = min_i(music->faded_frames + 1, FADE_FRAMES);
        const float level = gain * (float)music->faded_frames / FADE_FRAMES;
        for (int channel = 0; channel < SOUND_CHANNELS; channel++, samples++)
            *samples = (int16_t)((float)*samples * level);
    }
}
