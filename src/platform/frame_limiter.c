#include "platform/frame_limiter.h"

#include <SDL.h>

#include "platform/wall_clock.h"

enum { MILLISECOND = 1000000, BILLION = 1000000000 };
enum { MAX_FRAMES = 500, MENU_FRAMES = 60, HIDDEN_FRAMES = 20, FEWEST_IDLE_FRAMES = 1 };

/* Without a GPU a frame is dear, and an idle menu shows fewer, to keep to this part of one core. */
enum { IDLE_PART = 5 };

int64_t frame_limiter_period(Activity activity, int cap, int64_t busy) {
    const int max = activity == ACTIVITY_PLAY     ? MAX_FRAMES
                    : activity == ACTIVITY_HIDDEN ? HIDDEN_FRAMES
                                                  : MENU_FRAMES;
    const int64_t period = BILLION / (cap > 0 && cap < max ? cap : max),
                  thrifty = SDL_min(busy * IDLE_PART, BILLION / FEWEST_IDLE_FRAMES);
    return activity == ACTIVITY_IDLE && thrifty > period ? thrifty : period;
}

void frame_limiter_wait(FrameLimiter *limiter, Activity activity, int cap) {
    enum { LONGEST_NAP_MS = 16 };
    const int64_t used = wall_cpu_nanoseconds(), now = wall_nanoseconds();
    limiter->due += frame_limiter_period(activity, cap, used - limiter->used);
    limiter->used = used;
    if (limiter->due < now) limiter->due = now;
    /* Whatever the player does ends an idle rest at once. */
    for (int64_t left; (left = (limiter->due - wall_nanoseconds()) / MILLISECOND) > 0;) {
        SDL_Delay((Uint32)SDL_min(left, LONGEST_NAP_MS));
        if (activity != ACTIVITY_IDLE) continue;
        SDL_PumpEvents();
        if (SDL_HasEvents(SDL_QUIT, SDL_DROPFILE)) limiter->due = wall_nanoseconds();
    }
}
