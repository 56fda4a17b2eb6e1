#include "platform/frame_limiter.h"

#include <SDL.h>

#include "platform/wall_clock.h"

enum { MILLISECOND = 1000000, BILLION = 1000000000 };
enum { MAX_FPS = 500, MENU_FPS = 60, HIDDEN_FPS = 20, MIN_IDLE_FPS = 1 };

/* Frames are expensive without a GPU, so an idle menu lowers its frame rate until its CPU time,
 * multiplied by this, fits in one core. */
enum { IDLE_CPU_DIVISOR = 5 };

int64_t frame_limiter_period(Activity activity, int cap, int64_t busy) {
    const int max = activity == ACTIVITY_PLAY     ? MAX_FPS
                    : activity == ACTIVITY_HIDDEN ? HIDDEN_FPS
                                                  : MENU_FPS;
    const int64_t period = BILLION / (cap > 0 && cap < max ? cap : max),
                  idle_period = SDL_min(busy * IDLE_CPU_DIVISOR, BILLION / MIN_IDLE_FPS);
    return activity == ACTIVITY_IDLE && idle_period > period ? idle_period : period;
}

void frame_limiter_wait(FrameLimiter *limiter, Activity activity, int cap) {
    enum { MAX_SLEEP_MS = 16 };
    const int64_t used = wall_cpu_nanoseconds(), now = wall_nanoseconds();
    limiter->due += frame_limiter_period(activity, cap, used - limiter->cpu_used);
    limiter->cpu_used = used;
    if (limiter->due < now) limiter->due = now;
    /* Sleep in short slices, so that any input can end an idle wait at once. */
    for (int64_t left; (left = (limiter->due - wall_nanoseconds()) / MILLISECOND) > 0;) {
        SDL_Delay((Uint32)SDL_min(left, MAX_SLEEP_MS));
        if (activity != ACTIVITY_IDLE) continue;
        SDL_PumpEvents();
        if (SDL_HasEvents(SDL_QUIT, SDL_DROPFILE)) limiter->due = wall_nanoseconds();
    }
}
