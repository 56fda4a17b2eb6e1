/* Visual effects for Ember Tide's events: sparks, lightning, sweeps, rings, damage numbers and
 * corpses. The memory belongs to the arena given to effects_init. */
#pragma once

#include "render/camera.h"
#include "render/sparks.h"
#include "render/timed_effects.h"
#include "views/shared/crowd_effects.h"
#include "views/shared/pulses.h"
#include "views/tide/frame.h"

typedef struct Effects {
    Sparks sparks;
    TimedEffects corpses, hit_effects, numbers, pulses;
    CrowdEffects crowd;
    Camera camera;
    float embers_owed;
} Effects;

/* A FoeReader for Ember Tide's snapshot. */
FoeSample effects_read_foe(const void *snapshot, int index);

void effects_init(Effects *effects, Arena *arena);
/* Give it the events that crowd_effects_feed has chosen. */
void effects_feed(Effects *effects, const TideArt *art, const Event *event);
/* Starts a ring that spreads to that size, with sparks. */
void effects_burst(Effects *effects, Vec2 place, float size, uint32_t colour);
void effects_advance(Effects *effects, const TideSnapshot *seen, float seconds);

void effects_draw_corpses(const Effects *effects, const Frame *frame);
void effects_draw_hits(const Effects *effects, const Frame *frame);
void effects_draw_numbers(const Effects *effects, const Frame *frame);
