/* The light that the crowd's mechanics give a foe, in both games. A swell is foam, pressure is a
 * violet that turns red-hot where crushing begins, and a spreading status cools from white through
 * its own colour to char. A foe at rest has no glow.
 *
 * A glow is a Shade whose colour is already multiplied by its alpha. Build the tables once a frame,
 * since crowd_glow may then be called 100,000 times. */
#pragma once

#include "mechanics/snapshot.h"
#include "render/display_options.h"
#include "render/shade.h"
#include "sim/snapshot.h"

enum { FRONT_STEPS = 64, FLICKERS = 32 };

/* The glow at one age of a spreading status is base + tint * by_tint + tint³ * by_cube. Cubing a
 * colour deepens it as cooling does: orange becomes red. */
typedef struct FrontStep {
    Shade base, by_tint, by_cube;
} FrontStep;

typedef struct CrowdGlows {
    Shade by_swell[UINT8_MAX + 1], by_pressure[UINT8_MAX + 1];
    FrontStep spreading[FRONT_STEPS], conducting[FRONT_STEPS];
    /* By a foe's seed: what its age and its swell are multiplied by, out of 256. They make a fire
     * ragged and foam speckled. */
    uint16_t flickers[FLICKERS], speckles[FLICKERS];
    float swell_per_unit; /* The swell of a foe that moves by one unit in a tick. */
    float foam;           /* The opacity of a crest. */
    float strength;       /* Effect opacity weakens the glows, but never hides them. */
} CrowdGlows;

/* `time` is in seconds. With reduced flashing the result does not depend on it. */
void crowd_glows_build(CrowdGlows *glows, const DisplayOptions *display, float time,
                       int ticks_a_second);

/* Returns `under` with the glow laid over it. `under` may be a colour or another glow. */
static inline Shade glow_over(Shade glow, Shade under) {
    return glow + under * (1 - glow[3]);
}

static inline Shade glow_of(uint32_t colour, float opacity) {
    return shade_of(rgb(colour)) * opacity;
}

/* Returns the glow with straight alpha, for a vertex. */
static inline Colour colour_of_glow(Shade glow) {
    if (glow[3] < 1.0f / 255) return (Colour){0};
    Shade straight = glow / glow[3];
    straight[3] = glow[3];
    return colour_of_shade(straight);
}

/* If this is false the foe has no glow. It is one comparison. */
static inline bool crowd_touches(const CrowdLook *look) {
    uint32_t bits;
    _Static_assert(sizeof bits == sizeof *look, "a CrowdLook is read as one word");
    memcpy(&bits, look, sizeof bits);
    return bits != 0;
}

static inline bool crowd_is_in_front(const CrowdLook *look) {
    return look->is_spreading || look->is_conducting;
}

static inline bool crowd_is_in_swarm(const CrowdLook *look) {
    return look->in_surge || look->in_body;
}

/* Whether the glow already shows that the foe is being hurt. Such foes come in thousands, so they
 * get no hit flash. */
static inline bool crowd_shows_harm(const CrowdLook *look) {
    return crowd_is_in_front(look) || look->pressure >= CRUSHING;
}

/* A foe that the crowd holds still has a swell that just cancels its walking. It should look calm,
 * so a swell counts only as far as the foe really moves. */
static inline int visible_swell(const CrowdGlows *glows, const CrowdLook *look, Pose pose) {
    return (int)min_f(look->swell, vec2_distance(pose.was, pose.now) * glows->swell_per_unit);
}

/* `tint` is the colour of the foe's statuses, and `seed` is constant for each foe. `group` is its
 * glow from crowd_lights.h, or zero, which covers its swell. */
static inline Shade crowd_glow(const CrowdGlows *glows, const CrowdLook *look, Pose pose,
                               uint32_t tint, unsigned seed, Shade group) {
    const unsigned nth = (seed >> 5) % FLICKERS;
    const int swell =
        min_i(visible_swell(glows, look, pose) * glows->speckles[nth] >> 8, UINT8_MAX);
    Shade glow =
        glow_over(glows->by_pressure[look->pressure], glow_over(group, glows->by_swell[swell]));
    if (crowd_is_in_front(look)) {
        const int age =
            min_i((look->burnt * glows->flickers[nth] >> 8) * FRONT_STEPS / 256, FRONT_STEPS - 1);
        const FrontStep *step = &(look->is_conducting ? glows->conducting : glows->spreading)[age];
        const Shade own = shade_of(rgb(tint));
        glow = glow_over(step->base + own * (step->by_tint + own * own * step->by_cube), glow);
    }
    return glow * glows->strength;
}
