/* Stages the great moments of both games, each with its own slow motion, camera move and light. It
 * belongs to a view, so it changes nothing in the run: slow motion only makes the window run the
 * same ticks more slowly. One moment is staged at a time, and a greater one replaces a lesser. A
 * zeroed Staging is at rest. */
#pragma once

#include "mechanics/snapshot.h"
#include "render/draw.h"
#include "sim/events.h"

/* From the least to the greatest. */
typedef enum MomentKind {
    MOMENT_NONE,
    MOMENT_HUGE_BLOW,
    MOMENT_SURGE,
    MOMENT_MEDAL,
    MOMENT_EVOLUTION,
    MOMENT_REVIVAL,
    MOMENT_BOSS_DEATH,
    MOMENT_VICTORY,
    MOMENT_KINDS
} MomentKind;

typedef struct StagedMoment {
    MomentKind kind;
    Vec2 place;   /* In the world. The camera closes in on it. */
    Vec2 heading; /* A surge's. */
    uint32_t colour;
    const Sprite *emblem; /* The weapon or the medal. */
    bool is_prismatic;    /* A victory breaks into the colours of the spectrum. */
} StagedMoment;

typedef struct Staging {
    StagedMoment moment;
    float age; /* Seconds of game time. */
    /* Seconds until a huge blow, a surge or a rule's moment may be staged again, so that each stays
     * rare. */
    float cooldowns[MOMENT_KINDS];
    MomentKind *by_effect; /* What each effect of the rule language stages. */
    int effect_count;
} Staging;

Staging staging_create(const MechanicsSnapshot *seen, Arena *arena);
/* Returns the moment that a pulse event's effect asks for, which may be MOMENT_NONE. */
StagedMoment staging_moment_of_pulse(const Staging *staging, const Event *pulse);

/* Returns whether the moment is staged. */
bool staging_begin(Staging *staging, StagedMoment moment);
void staging_advance(Staging *staging, float seconds);
/* How far through its moment it is, from 0 to 1. */
float staging_progress(const Staging *staging);

/* Whether a moment has yet to reach its climax, so that no screen should cover it. */
bool staging_is_unfolding(const Staging *staging);

/* The share of its usual speed at which the game should run just now. */
float staging_speed(const Staging *staging, const DisplayOptions *display);
/* Returns the world's transform, zoomed in on the moment. It never shows anything that the original
 * does not. `strength` is 1, or less for a game whose whole field must stay in sight. */
ViewTransform staging_zoom(const Staging *staging, const Canvas *canvas, ViewTransform world,
                           float strength);
/* Draws the moment's light, over a world that was drawn in the canvas's present transform. */
void staging_draw(const Staging *staging, Canvas *canvas);
