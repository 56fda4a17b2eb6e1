#include "views/shared/crowd_lights.h"

static const uint32_t TROUGH = 0x24488C, WAVE_FACE = 0x3FA8C8, FOAM = 0xE8FFFA;
/* A foe with this much swell counts in full as part of a wave. */
enum { FULL_WAVE = 42 };

static void begin_map(CoverMap *map, GroupCensus group, Box visible) {
    if (group.count) cover_map_begin(map, visible, group.radii / (float)group.count);
}

bool crowd_lights_begin(CrowdLights *lights, CrowdCensus census, int threads,
                        const DisplayOptions *display, Box visible, float time,
                        int ticks_a_second) {
    crowd_glows_build(&lights->glows, display, time, ticks_a_second);
    lights->census = census;
    lights->threads = threads;
    for (int i = 0; i < threads; i++) {
        begin_map(&lights->swarms[i], census.swarms, visible);
        begin_map(&lights->waves[i], census.waves, visible);
    }
    return census.swarms.count || census.waves.count;
}

static inline float share_in_wave(const CrowdLights *lights, const CrowdLook *look, Pose pose) {
    return saturate((float)(visible_swell(&lights->glows, look, pose) - LEAST_WAVE) /
                    (FULL_WAVE - LEAST_WAVE));
}

void crowd_lights_add(CrowdLights *lights, int thread, const CrowdLook *look, Pose pose,
                      float radius) {
    if (crowd_is_in_swarm(look)) {
        cover_map_add(&lights->swarms[thread], pose.now, radius, 1);
    } else if (look->swell > LEAST_WAVE) {
        const float share = share_in_wave(lights, look, pose);
        if (share > 0) cover_map_add(&lights->waves[thread], pose.now, radius, 0.55f * share);
    }
}

void crowd_lights_finish(CrowdLights *lights) {
    if (lights->census.swarms.count) cover_map_finish(lights->swarms, lights->threads);
    if (lights->census.waves.count) cover_map_finish(lights->waves, lights->threads);
}

static Vec2 heading_of(Pose pose) {
    return vec2_toward(pose.was, pose.now, vec2(0, 0));
}

/* A steady current has no crest, since the foes ahead move as fast. */
static Shade crest_glow(const CrowdLights *lights, const CrowdLook *look, Pose pose, float chance) {
    const float share = share_in_wave(lights, look, pose);
    if (share == 0) return (Shade){0};
    const CoverMap *map = lights->waves;
    const Vec2 at = cover_map_cell(map, pose.now);
    const float drop =
        cover_map_bareness(map, vec2_along(at, heading_of(pose), 1.4f + 1.6f * chance)) -
        cover_map_bareness(map, at);
    return glow_of(FOAM, share * saturate(2.4f * drop - 0.25f) * lights->glows.foam);
}

static Shade surge_glow(const CoverMap *map, Vec2 at, Vec2 heading, float chance) {
    const float face = (cover_map_bareness(map, vec2_along(at, heading, 3)) +
                        cover_map_bareness(map, vec2_along(at, heading, 5 + 2 * chance))) /
                       2,
                foam = cover_map_bareness(map, vec2_along(at, heading, 1 + 1.8f * chance * chance));
    return shade_mix(shade_mix(glow_of(TROUGH, 0.78f), glow_of(WAVE_FACE, 0.88f), face),
                     glow_of(FOAM, 0.95f), saturate(1.7f * foam - 0.35f));
}

static Shade body_glow(const CoverMap *map, Vec2 at, uint32_t colour) {
    const Vec2 to_light = {-1.2f, 1.6f};
    const float rim = saturate(5 * cover_map_bareness(map, at) - 0.3f),
                slope = cover_map_bareness(map, vec2_add(at, to_light)) -
                        cover_map_bareness(map, vec2_sub(at, to_light));
    const Shade own = shade_of(rgb(colour));
    Shade flesh =
        own * shade_mix(own, (Shade){1, 1, 1, 1}, 0.5f + 0.5f * slope) * (0.6f + 0.4f * slope);
    flesh[3] = 1;
    return shade_mix(flesh, shade_mix(own, (Shade){1, 1, 1, 1}, 0.4f + 0.3f * slope), rim) * 0.95f;
}

/* Each foe looks ahead by its own distance, which frays the foam into streaks. */
Shade crowd_group_glow(const CrowdLights *lights, const CrowdLook *look, Pose pose, uint32_t colour,
                       unsigned seed) {
    const float chance = (float)(seed >> 3 & 31) / 31;
    if (!crowd_is_in_swarm(look)) return crest_glow(lights, look, pose, chance);
    const CoverMap *map = lights->swarms;
    const Vec2 at = cover_map_cell(map, pose.now);
    return look->in_body ? body_glow(map, at, colour)
                         : surge_glow(map, at, heading_of(pose), chance);
}
