/* How both games show the crowd's mechanics. */
#include "support/window.h"

#include "views/shared/crowd_effects.h"
#include "views/shared/crowd_lights.h"

enum { HZ = 60, SPREAD = 1, KILLED = 2, HIT = 3 };
static const Pose RUSHING = {.was = {-10, 0}, .now = {0, 0}};

static const CrowdGlows *glows_at(float time, bool reduced_flashing) {
    DisplayOptions display = DEFAULT_DISPLAY_OPTIONS;
    display.reduced_flashing = reduced_flashing;
    CrowdGlows *glows = ARENA_NEW(test_arena(), CrowdGlows);
    crowd_glows_build(glows, &display, time, HZ);
    return glows;
}

static float luma(Shade shade) {
    return 0.3f * shade[0] + 0.59f * shade[1] + 0.11f * shade[2];
}

static float light_of(const CrowdGlows *glows, CrowdLook look) {
    return luma(crowd_glow(glows, &look, RUSHING, EMBER, 0, (Shade){0}));
}

static void a_crowd_at_rest_has_no_glow(void **state) {
    const CrowdGlows *glows = glows_at(0, false);
    const CrowdLook resting = {.swell = 6, .pressure = 90}, held_still = {.swell = 40};
    for (unsigned seed = 0; seed <= UINT16_MAX; seed += 7) {
        assert_true(crowd_glow(glows, &resting, RUSHING, WHITE, seed, (Shade){0})[3] == 0);
        assert_true(crowd_glow(glows, &held_still, (Pose){0}, WHITE, seed, (Shade){0})[3] == 0);
    }
}

static void more_swell_or_pressure_is_never_darker(void **state) {
    const CrowdGlows *glows = glows_at(0, false);
    for (uint8_t step = 0; step < UINT8_MAX; step++) {
        const uint8_t next = step + 1;
        assert_true(light_of(glows, (CrowdLook){.swell = next}) >=
                    light_of(glows, (CrowdLook){.swell = step}));
        assert_true(light_of(glows, (CrowdLook){.pressure = next}) >=
                    light_of(glows, (CrowdLook){.pressure = step}));
    }
    assert_true(light_of(glows, (CrowdLook){.swell = 30}) > 0.2f);
}

static void crushing_begins_with_a_step_in_brightness_in_every_palette(void **state) {
    for (int gentle = 0; gentle <= 1; gentle++)
        for (Palette palette = PALETTE_NORMAL; palette <= PALETTE_BLUE_YELLOW; palette++) {
            const Shade *shades = glows_at(0, gentle)->by_pressure;
            const Colour squeezed = palette_shift(palette, colour_of_shade(shades[CRUSHING - 1])),
                         crushed = palette_shift(palette, colour_of_shade(shades[CRUSHING]));
            assert_true(luma(shade_of(crushed)) > 1.35f * luma(shade_of(squeezed)));
        }
}

static void a_fire_cools_from_its_leading_edge(void **state) {
    const CrowdGlows *glows = glows_at(0, false);
    float last = INFINITY;
    for (int burnt = 0; burnt <= 240; burnt += 40) {
        const float light =
            light_of(glows, (CrowdLook){.is_spreading = true, .burnt = (uint8_t)burnt});
        assert_true(light < last && (burnt > 0 || light > 0.8f));
        last = light;
    }
    assert_true(last < 0.15f);
}

static void reduced_flashing_stills_a_fire_and_dims_a_shock(void **state) {
    const CrowdLook fire = {.is_spreading = true, .burnt = 100}, shock = {.is_conducting = true};
    assert_true(light_of(glows_at(0, false), fire) != light_of(glows_at(0.15f, false), fire));
    assert_true(light_of(glows_at(0, true), fire) == light_of(glows_at(0.15f, true), fire));
    assert_true(light_of(glows_at(0, true), shock) < 0.6f * light_of(glows_at(0, false), shock));
}

/* Returns the light at `x` in a square of foes that runs from -300 to 300, and moves to the right.
 */
static float light_in_square(CrowdLook look, float x) {
    CrowdLights *lights = ARENA_NEW(test_arena(), CrowdLights);
    CrowdCensus census = {0};
    crowd_census_add(&census, &look, 5);
    assert_true(crowd_lights_begin(lights, census, 1, &DEFAULT_DISPLAY_OPTIONS,
                                   box_around(vec2(0, 0), 1280, 720), 0, HZ));
    for (int row = -30; row <= 30; row++)
        for (int column = -30; column <= 30; column++) {
            const Vec2 at = {10 * (float)column, 10 * (float)row};
            crowd_lights_add(lights, 0, &look, (Pose){.was = {at.x - 3, at.y}, .now = at}, 5);
        }
    crowd_lights_finish(lights);
    return luma(
        crowd_light(lights, &look, (Pose){.was = {x - 3, 0}, .now = {x, 0}}, MINT, WHITE, 0));
}

static void a_swell_and_a_surge_foam_only_at_the_front(void **state) {
    const CrowdLook looks[] = {{.swell = 45}, {.in_surge = true}};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        const float front = light_in_square(looks[i], 300);
        assert_true(front > light_in_square(looks[i], 0) + 0.3f);
        assert_true(front > light_in_square(looks[i], -300) + 0.3f);
    }
}

static void a_body_is_outlined_on_every_side(void **state) {
    const CrowdLook body = {.in_body = true};
    assert_true(light_in_square(body, 300) > light_in_square(body, 0) + 0.15f);
    assert_true(light_in_square(body, -300) > light_in_square(body, 0) + 0.15f);
}

static Event *flood_of(int kind) {
    Event *events = ARENA_ARRAY(test_arena(), Event, EVENTS_QUEUED);
    for (int i = 0; i < EVENTS_QUEUED; i++) events[i].kind = kind;
    return events;
}

static void a_flood_is_sampled_evenly_and_hides_no_rare_event(void **state) {
    enum { COUNT = 3840, FIRST = 40 };
    Event *events = flood_of(HIT);
    events[3000].kind = KILLED;
    events[3500].notable = true;
    EventSample *sample = ARENA_NEW(test_arena(), EventSample);
    event_sample_take(sample, events, COUNT);
    assert_int_equal(sample->count, SAMPLED_OF_A_KIND + 2);
    assert_ptr_equal(sample->events[0], &events[3500]);
    int quarters[4] = {0};
    for (int i = 0; i < FIRST; i++) quarters[(sample->events[i] - events) * 4 / COUNT]++;
    for (int i = 0; i < 4; i++) assert_in_range(quarters[i], 8, 12);
}

static FoeSample read_sample(const void *snapshot, int foe) {
    return ((const FoeSample *)snapshot)[foe];
}

static CrowdEffects *new_effects(void) {
    CrowdEffects *effects = ARENA_NEW(test_arena(), CrowdEffects);
    crowd_effects_init(effects, (CrowdSource){SPREAD, KILLED, read_sample, 1}, test_arena());
    return effects;
}

/* The queue holds only hits. The southern half of the crowd has died. */
static void a_mass_death_shows_wherever_foes_died_in_few_quads(void **state) {
    enum { ACROSS = 200, FOES = 20000, DEAD = 10000 };
    FoeSample *foes = ARENA_ARRAY(test_arena(), FoeSample, FOES);
    for (int i = 0; i < FOES; i++) {
        const int column = i % ACROSS, row = i / ACROSS;
        foes[i] = (FoeSample){{6 * (float)column, 6 * (float)row}, 3, MINT, (uint16_t)(i * 40503)};
    }
    CrowdEffects *effects = new_effects();
    crowd_effects_advance(effects, foes, FOES, 1, 0.01f);
    crowd_effects_feed(effects, flood_of(HIT), EVENTS_QUEUED - EVENTS_KEPT_FOR_NOTABLE);
    crowd_effects_advance(effects, foes + DEAD, FOES - DEAD, 1, 0.01f);
    const TimedEffects *wisps = &effects->deaths.wisps;
    int quarters[2][2] = {{0}};
    for (int i = 0; i < wisps->count; i++) {
        const Vec2 place = wisps->items[i].place;
        assert_true(place.y < 300);
        quarters[place.x >= 600][place.y >= 150]++;
    }
    for (int i = 0; i < 4; i++) assert_in_range(quarters[i / 2][i % 2], 250, 350);

    Canvas *canvas = open_app("{}")->ui.canvas;
    canvas_begin(canvas);
    crowd_effects_draw(effects, canvas, NULL);
    assert_in_range(canvas->pool.layers[LAYER_LIGHT].quads, wisps->count, 2 * MAX_WISPS);
    canvas_flush(canvas);
}

/* In each tick the trunk grows by one hop, and puts out many twigs that go no further. */
static void lightning_follows_long_branches_and_then_fades(void **state) {
    enum { TICKS = 40, TWIGS = 20 };
    CrowdEffects *effects = new_effects();
    for (int tick = 0; tick < TICKS; tick++) {
        Event events[TWIGS + 1];
        for (int i = 0; i <= TWIGS; i++)
            events[i] = (Event){.kind = SPREAD,
                                .strong = true,
                                .tick = tick,
                                .place = {20 * (float)tick, 0},
                                .toward = i == TWIGS ? vec2(20 * (float)(tick + 1), 0)
                                                     : vec2(20 * (float)tick, 18)};
        crowd_effects_feed(effects, events, COUNT_OF(events));
        crowd_effects_advance(effects, NULL, 0, 1, 1.0f / HZ);
    }
    assert_int_equal(effects->lightning.segment_count, TICKS);
    assert_int_equal(effects->flames.count, 0);
    crowd_effects_advance(effects, NULL, 0, 1, 0.5f);
    assert_int_equal(effects->lightning.segment_count, 0);
}

RUN_TESTS(TEST(a_crowd_at_rest_has_no_glow), TEST(more_swell_or_pressure_is_never_darker),
          TEST(crushing_begins_with_a_step_in_brightness_in_every_palette),
          TEST(a_fire_cools_from_its_leading_edge),
          TEST(reduced_flashing_stills_a_fire_and_dims_a_shock),
          TEST(a_swell_and_a_surge_foam_only_at_the_front), TEST(a_body_is_outlined_on_every_side),
          TEST(a_flood_is_sampled_evenly_and_hides_no_rare_event),
          TEST(a_mass_death_shows_wherever_foes_died_in_few_quads),
          TEST(lightning_follows_long_branches_and_then_fades))
