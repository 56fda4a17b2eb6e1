/* Adds to crowd_glow.h what depends on a foe's neighbours. A swell foams where it runs into slower
 * foes, a surge foams along its front, and a body has a bright outline and is lit from the top
 * left, whatever its form and however it has been torn.
 *
 * In each frame, count the foes in a CrowdCensus and call crowd_lights_begin. If that returns true,
 * add the same foes and call crowd_lights_finish. Then ask for each foe's light. */
#pragma once

#include "views/shared/cover_map.h"
#include "views/shared/crowd_glow.h"

/* A foe with no more swell than this is no part of a wave. */
enum { LEAST_WAVE = 19 };
/* The most threads that may add foes at once. */
enum { MAX_LIGHT_THREADS = 4 };

typedef struct GroupCensus {
    int count;
    float radii; /* Their sum. */
} GroupCensus;

typedef struct CrowdCensus {
    GroupCensus swarms, waves;
} CrowdCensus;

typedef struct CrowdLights {
    CrowdGlows glows;
    /* Each thread fills maps of its own, and the first ones then take the sum. They are valid only
     * if the census found such foes. */
    CoverMap swarms[MAX_LIGHT_THREADS], waves[MAX_LIGHT_THREADS];
    int threads;
    CrowdCensus census;
} CrowdLights;

/* Whether the foe is part of a swarm, or may be part of a wave. */
static inline bool crowd_is_in_group(const CrowdLook *look) {
    return crowd_is_in_swarm(look) || look->swell > LEAST_WAVE;
}

static inline CrowdCensus crowd_census_sum(CrowdCensus a, CrowdCensus b) {
    return (CrowdCensus){{a.swarms.count + b.swarms.count, a.swarms.radii + b.swarms.radii},
                         {a.waves.count + b.waves.count, a.waves.radii + b.waves.radii}};
}

static inline void crowd_census_add(CrowdCensus *census, const CrowdLook *look, float radius) {
    if (crowd_is_in_swarm(look))
        census->swarms = (GroupCensus){census->swarms.count + 1, census->swarms.radii + radius};
    else if (look->swell > LEAST_WAVE)
        census->waves = (GroupCensus){census->waves.count + 1, census->waves.radii + radius};
}

/* `visible` is the part of the world that is in view, and `time` is in seconds. */
bool crowd_lights_begin(CrowdLights *lights, CrowdCensus census, int threads,
                        const DisplayOptions *display, Box visible, float time, int ticks_a_second);
/* `thread` is the caller's number, from 0. */
void crowd_lights_add(CrowdLights *lights, int thread, const CrowdLook *look, Pose pose,
                      float radius);
void crowd_lights_finish(CrowdLights *lights);

/* Returns the part of a foe's glow that comes from its place in a swarm or a wave. */
Shade crowd_group_glow(const CrowdLights *lights, const CrowdLook *look, Pose pose, uint32_t colour,
                       unsigned seed);

/* Returns a foe's whole glow. `colour` is that of its row, and the rest is as for crowd_glow. */
static inline Shade crowd_light(const CrowdLights *lights, const CrowdLook *look, Pose pose,
                                uint32_t colour, uint32_t tint, unsigned seed) {
    const Shade group =
        crowd_is_in_group(look) ? crowd_group_glow(lights, look, pose, colour, seed) : (Shade){0};
    return crowd_glow(&lights->glows, look, pose, tint, seed, group);
}
