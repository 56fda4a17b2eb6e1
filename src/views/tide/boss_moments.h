/* The great moments of a boss fight: the entrance, each change of phase, and the death. They are
 * timed by the view, from events, and change nothing in the run. A zeroed BossMoments has none. */
#pragma once

#include "views/tide/effects.h"

/* The share of its entrance after which a boss is at its full height, and the ground shakes. */
#define ENTRANCE_CLIMAX 0.75f

enum { MAX_BOSS_MOMENTS = 4 * MAX_BOSSES };

typedef struct BossMoment {
    TideEventKind kind; /* The event that began it. */
    int row;
    /* It runs from 0 to 1. An entrance waits at 0 until the boss is well in view. */
    float progress;
    float seconds_in_view;
    Vec2 place;
    float radius; /* Only a death has this and the next. */
    bool faces_left;
} BossMoment;

typedef struct BossMoments {
    BossMoment items[MAX_BOSS_MOMENTS]; /* When it is full, further bosses go without. */
    int count;
} BossMoments;

typedef struct BossLook {
    float entrance, change; /* The progress of each, which is 1 when none is under way. */
    int phase;              /* 0 in its first. */
    bool is_enraged;
} BossLook;

void boss_moments_feed(BossMoments *moments, const Event *event);
/* At the climax of a moment it adds sparks and a shake to the effects. */
void boss_moments_advance(BossMoments *moments, Effects *effects, const TideSnapshot *seen,
                          float seconds);

BossLook boss_look(const BossMoments *moments, const TideSnapshot *seen, const FoeSnapshot *foe);
/* Draws the bosses that are dying, which the snapshot no longer has. */
void boss_moments_draw_deaths(const BossMoments *moments, const Frame *frame);
