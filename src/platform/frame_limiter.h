/* Limits the frame rate, so that the game uses no more CPU than it needs. Call frame_limiter_wait
 * once per frame. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Activity {
    ACTIVITY_PLAY,
    ACTIVITY_MENU,
    ACTIVITY_IDLE,   /* A menu that has had no input for a few seconds. */
    ACTIVITY_HIDDEN, /* The window is minimised. */
} Activity;

/* A zeroed FrameLimiter is ready for use. */
typedef struct FrameLimiter {
    int64_t due;      /* When the next frame may begin, by wall_nanoseconds. */
    int64_t cpu_used; /* wall_cpu_nanoseconds at the last wait. */
} FrameLimiter;

/* Returns the minimum frame time in nanoseconds. `cap` is the player's limit in frames per second,
 * or 0 for none. `busy` is the CPU time of the last frame, in nanoseconds. */
int64_t frame_limiter_period(Activity activity, int cap, int64_t busy);
/* Sleeps until the next frame is due. */
void frame_limiter_wait(FrameLimiter *limiter, Activity activity, int cap);
