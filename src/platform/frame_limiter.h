/* How long a frame lasts at the least, so that the game takes no more of the CPU than it needs. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Activity {
    ACTIVITY_PLAY,
    ACTIVITY_MENU,
    ACTIVITY_IDLE, /* A menu that nobody has touched for a moment. */
    ACTIVITY_HIDDEN,
} Activity;

/* A zeroed FrameLimiter is ready for use. */
typedef struct FrameLimiter {
    int64_t due;  /* When the next frame may begin, by wall_nanoseconds. */
    int64_t used; /* CPU time so far */
} FrameLimiter;

/* In nanoseconds. `cap` is in frames a second, or 0; `busy` is the CPU time of the last frame. */
int64_t frame_limiter_period(Activity activity, int cap, int64_t busy);
/* Sleeps until the next frame is due. */
void frame_limiter_wait(FrameLimiter *limiter, Activity activity, int cap);
