#include "content/clip.h"

#include <math.h>

float clip_seconds(const Clip *clip) {
    return clip->steps[clip->count - 1].end;
}

int clip_frame(const Clip *clip, float progress) {
    const float time = progress * clip_seconds(clip);
    int step = 0;
    while (step + 1 < clip->count && clip->steps[step].end <= time) step++;
    return clip->steps[step].frame;
}

int clip_looped_frame(const Clip *clip, float seconds) {
    const float laps = seconds / clip_seconds(clip);
    return clip_frame(clip, laps - floorf(laps));
}
