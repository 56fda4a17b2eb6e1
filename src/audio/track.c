#include "audio/track.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/sound.h"
#include "platform/task.h"

enum { FADE_FRAMES = SOUND_RATE * 7 / 10 };

struct Track {
    const Assets *assets;
    ShortString name;
    Track *previous;
    Task *opening; /* Until it is done, only it may use `previous` and `music`. */
    Music *music;
    int faded_frames;
};

static void read_files(void *context) {
    Track *track = context;
    track_close(track->previous);
    if (*track->name.text) track->music = music_open(track->assets, track->name.text);
}

Track *track_open(const Assets *assets, const char *name, Track *previous) {
    Track *track = NEW(Track);
    *track = (Track){.assets = assets, .name = short_string("%s", name), .previous = previous};
    track->opening = task_start(read_files, track);
    return track;
}

void track_wait(Track *track) {
    if (!track) return;
    task_finish(track->opening);
    track->opening = NULL;
}

void track_close(Track *track) {
    if (!track) return;
    track_wait(track);
    music_close(track->music);
    free(track);
}

void track_render(Track *track, Mood mood, float gain, int16_t *samples, int frames) {
    if (!track || (track->opening && !task_is_done(track->opening)) || !track->music) {
        memset(samples, 0, (size_t)frames * SOUND_FRAME_SIZE);
        return;
    }
    music_render(track->music, mood, gain, samples, frames);
    for (; frames > 0 && track->faded_frames < FADE_FRAMES; frames--, track->faded_frames++)
        for (int channel = 0; channel < SOUND_CHANNELS; channel++, samples++)
            *samples = (int16_t)(*samples * track->faded_frames / FADE_FRAMES);
}
