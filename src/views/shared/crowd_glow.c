#include "views/shared/crowd_glow.h"

/* One point of a gradient. `at` is a value of the CrowdLook member that it colours. */
typedef struct Stop {
    int at;
    uint32_t colour;
    float opacity;
} Stop;

/* Most of the range goes to slow swells, since a wave has lost most of its speed a few foes from
 * its cause. */
static const Stop SWELL[] = {{0, 0, 0},
                             {12, 0x246A78, 0},
                             {19, 0x246A88, 0.3f},
                             {30, 0x2A86A8, 0.68f},
                             {60, 0x309CBC, 0.8f},
                             {105, 0x44B8C8, 0.86f},
                             {160, 0x6CD4D0, 0.92f},
                             {UINT8_MAX, 0xB0F0E4, 0.95f}};

/* Crushing begins with a step in brightness as well as in hue, so that it needs no colour vision.
 * It keeps clear of the DANGER pink, which marks what can hurt a player. */
static const Stop PRESSURE[] = {{0, 0, 0},
                                {92, 0x4E3996, 0},
                                {110, 0x5B40B4, 0.42f},
                                {CRUSHING - 1, 0x7A4CD0, 0.72f},
                                {CRUSHING, 0xFF6038, 0.88f},
                                {190, 0xFF7440, 0.92f},
                                {UINT8_MAX, 0xFFA868, 0.95f}};

static void fill_gradient(Shade *table, const Stop *stops, int count, float peak) {
    for (const Stop *to = stops + 1; to < stops + count; to++) {
        const Stop *from = to - 1;
        const Shade first = glow_of(from->colour, min_f(from->opacity, peak)),
                    last = glow_of(to->colour, min_f(to->opacity, peak));
        for (int at = from->at; at <= to->at; at++)
            table[at] = shade_mix(first, last, (float)(at - from->at) / (float)(to->at - from->at));
    }
}

/* Returns 1 at `peak`, falling to 0 at `from` and at `to`. */
static float tent(float age, float from, float peak, float to) {
    return saturate(age < peak ? (age - from) / (peak - from) : (to - age) / (to - peak));
}

static Shade grey(float level) {
    return (Shade){level, level, level, 0};
}

static FrontStep spreading_step(float age, float glare) {
    const float heat = tent(age, -1, 0, 0.24f), opacity = 0.95f - 0.5f * saturate(age * 6 - 5);
    return (FrontStep){
        ((Shade){0.05f, 0.03f, 0.04f, 1} + (Shade){0.25f, 0.42f, 0.5f, 0} * heat * glare) * opacity,
        grey(saturate(1 - (age - 0.14f) / 0.34f) * opacity),
        grey(tent(age, 0.14f, 0.48f, 1.05f) * 0.85f * opacity)};
}

/* A foe lights up only as the bolt arrives, and is then dark, so that the bolt shows against it. */
static FrontStep conducting_step(float age, float glare) {
    const float spark = tent(age, -1, 0, 0.3f), opacity = 0.85f - 0.6f * saturate(age * 2 - 1);
    return (FrontStep){(Shade){0.02f, 0.02f, 0.08f, 1} * opacity,
                       grey(0.75f * spark * spark * glare * opacity),
                       (Shade){0.3f, 0.3f, 0.5f, 0} * opacity};
}

void crowd_glows_build(CrowdGlows *glows, const DisplayOptions *display, float time,
                       int ticks_a_second) {
    const bool is_gentle = display->reduced_flashing;
    const float glare = is_gentle ? 0.25f : 1;
    fill_gradient(glows->by_swell, SWELL, COUNT_OF(SWELL), is_gentle ? 0.55f : 1);
    fill_gradient(glows->by_pressure, PRESSURE, COUNT_OF(PRESSURE), is_gentle ? 0.8f : 1);
    for (int step = 0; step < FRONT_STEPS; step++) {
        glows->spreading[step] = spreading_step((float)step / FRONT_STEPS, glare);
        glows->conducting[step] = conducting_step((float)step / FRONT_STEPS, glare);
    }
    for (int nth = 0; nth < FLICKERS; nth++) {
        const float share = (float)(nth * 13 % FLICKERS) / FLICKERS,
                    flicker = sine((is_gentle ? 0 : time * (9 + 8 * share)) + 2.4f * (float)nth);
        glows->flickers[nth] = (uint16_t)(256 * (1 + 0.28f * flicker));
        glows->speckles[nth] = (uint16_t)(256 * (0.9f + 0.7f * share * share * share * share));
    }
    glows->swell_per_unit = (float)ticks_a_second / SWELL_UNIT;
    glows->foam = is_gentle ? 0.4f : 0.95f;
    glows->strength = mix_f(0.55f, 1, display->effect_opacity);
}
