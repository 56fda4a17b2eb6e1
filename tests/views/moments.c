/* The staging of great moments, how foes die, merged numbers, and where sounds come from. */
#include "support/window.h"

#include "app/preferences.h"
#include "screens/tide/game_ui.h"
#include "support/tide_world.h"
#include "views/shared/soundscape.h"
#include "views/shared/staging.h"
#include "views/tide/effects.h"

static void each_moment_slows_time_and_is_soon_over(void **state) {
    DisplayOptions display = DEFAULT_DISPLAY_OPTIONS, without = display;
    without.slow_motion = false;
    for (MomentKind kind = MOMENT_NONE + 1; kind < MOMENT_KINDS; kind++) {
        Staging staging = {0};
        assert_true(staging_begin(&staging, (StagedMoment){kind}));
        assert_true(staging_speed(&staging, &display) <= 0.5f &&
                    staging_speed(&staging, &without) == 1);
        int frames = 0, slow_frames = 0;
        for (; staging.moment.kind != MOMENT_NONE; frames++) {
            slow_frames += staging_speed(&staging, &display) < 1;
            staging_advance(&staging, staging_speed(&staging, &display) / 60);
        }
        assert_true(slow_frames < 90 && frames < 4 * 60);
    }
}

static void a_lesser_moment_neither_interrupts_nor_repeats_soon(void **state) {
    Staging staging = {0};
    assert_true(staging_begin(&staging, (StagedMoment){MOMENT_HUGE_BLOW}));
    assert_true(staging_begin(&staging, (StagedMoment){MOMENT_BOSS_DEATH}));
    assert_false(staging_begin(&staging, (StagedMoment){MOMENT_EVOLUTION}));
    staging_advance(&staging, 5);
    assert_false(staging_begin(&staging, (StagedMoment){MOMENT_HUGE_BLOW}));
    staging_advance(&staging, 11);
    assert_true(staging_begin(&staging, (StagedMoment){MOMENT_HUGE_BLOW}));
}

/* Returns the mean brightness that the moment adds to a black window, at its brightest. */
static double glare_of(App *app, MomentKind kind, bool reduced, uint64_t *look) {
    Canvas *canvas = app->ui.canvas;
    canvas->display.reduced_flashing = reduced;
    Staging staging = {0};
    staging_begin(
        &staging,
        (StagedMoment){kind, {640, 360}, {1, 0}, GOLD, ui_sprite(&app->ui, "icon-star"), true});
    double most = 0;
    for (; staging.moment.kind != MOMENT_NONE; staging_advance(&staging, 0.3f)) {
        canvas_begin(canvas);
        staging_draw(&staging, canvas);
        Image frame = canvas_capture(canvas);
        double sum = 0;
        for (int i = 0; i < frame.width * frame.height; i++) sum += frame.pixels[i].g;
        most = fmax(most, sum / frame.width / frame.height);
        *look += (uint64_t)sum;
        image_release(&frame);
    }
    return most;
}

static void each_moment_has_its_own_light_which_reduced_flashing_dims(void **state) {
    App *app = open_app("{}");
    uint64_t looks[MOMENT_KINDS] = {0}, ignored = 0;
    for (MomentKind kind = MOMENT_NONE + 1; kind < MOMENT_KINDS; kind++) {
        const double full = glare_of(app, kind, false, &looks[kind]);
        assert_true(glare_of(app, kind, true, &ignored) < 0.8 * full);
        for (MomentKind other = 0; other < kind; other++) assert_true(looks[kind] != looks[other]);
    }
}

static void slow_motion_delays_ticks_and_changes_no_hash(void **state) {
    uint64_t hashes[2];
    int frames[2] = {0};
    App *app = open_app("{}");
    for (int slows = 0; slows < 2; slows++) {
        preferences_set(app, SETTING_SLOW_MOTION, slows);
        Session *session = start_run(
            app, &(Launch){&TIDE_UI, {.seed = 1, .players = 1}, .first_seat = SEAT_PILOT});
        fast_forward_to(session, 2, NULL);
        TIDE_UI.view->feed(session->view, &(Event){.kind = TIDE_REVIVED}, 1, false);
        for (; session_status(session).clock.now < time_from_seconds(3); frames[slows]++)
            session_advance(session, 10000000);
        hashes[slows] = run_hash(session->drive->run);
        scenes_apply_changes(&app->scenes);
    }
    assert_true(hashes[0] == hashes[1] && frames[1] > frames[0] + 30);
}

static void a_draft_waits_until_a_boss_has_burst(void **state) {
    App *app = open_app("{}");
    keep_first_relic_drafts();
    Session *session = start_run(app, &(Launch){&TIDE_UI, {.seed = 1, .players = 1}});
    assert_true(session_status(session).waiting);
    TIDE_UI.view->feed(session->view, &(Event){.kind = TIDE_BOSS_FELL}, 1, false);
    pass_seconds(app, 1.5);
    assert_string_equal(top_screen(app), "run");
    await_screen(app, "draft", 2);
}

static void a_rule_can_stage_a_moment_but_not_in_every_tick(void **state) {
    App *app = open_app("{'tide': {'heroes': {'warden': {'triggers': {'glory': {'on': 'timer', "
                        "'every': 0.5, 'do': "
                        "{'1': {'effect': 'heal', 'amount': 1, 'moment': 'revival'}}}}}}}}");
    const Session *session = session_of(start_playing(app, &TIDE_UI, 1));
    int slow_frames = 0;
    for (int frame = 0; frame < 300; frame++, pass_seconds(app, 1.0 / 60))
        slow_frames += TIDE_UI.view->speed(session->view) < 1;
    assert_in_range(slow_frames, 20, 90);
}

static void a_build_kills_in_the_manner_of_its_family(void **state) {
    const Tables tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA);
    const struct {
        const char *hero;
        DeathKind death;
    } CASES[] = {
        {"stoker", DEATH_BURNT}, {"icecutter", DEATH_SHATTERED}, {"lockkeeper", DEATH_CRUSHED}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Drive *drive = start_drive(TIDE_UI.game, tables,
                                   (Setup){.seed = 1,
                                           .players = 1,
                                           .options = {{"hero", CASES[i].hero}, {"no-relics", "1"}},
                                           .option_count = 2},
                                   SEAT_PILOT);
        int deaths[DEATH_KINDS] = {0};
        Events *events = &drive->run->events;
        for (; run_status(drive->run).kills < 5 && drive_tick(drive); events->count = 0)
            for (const Event *event = events->queue; event < events->queue + events->count; event++)
                if (event->kind == TIDE_KILLED) deaths[(int)event->amount]++;
        assert_true(deaths[CASES[i].death] >= 3);
    }
}

static void damage_numbers_that_would_pile_up_are_added_together(void **state) {
    Effects effects = {0};
    effects_init(&effects, test_arena());
    effects.crowd.size = 1;
    const float PLACES[] = {0, 10, 300, 20};
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        effects_feed(
            &effects, &(TideArt){0},
            &(Event){.kind = TIDE_HIT, .row = NO_ROW, .place = {PLACES[i], 0}, .amount = 7});
    assert_int_equal(effects.numbers.count, 2);
    assert_near(effects.numbers.items[0].amount, 21, 0);
}

static FoeSample at_the_place(const void *place, int foe) {
    return (FoeSample){*(const Vec2 *)place};
}

static void the_roar_follows_a_crowds_size_and_side(void **state) {
    const Earshot earshot = {{1000, 0}, {600, 400}};
    const Roar few = roar_of_crowd(earshot, &(Vec2){700, 0}, 40, at_the_place),
               many = roar_of_crowd(earshot, &(Vec2){700, 0}, 1000, at_the_place),
               flood = roar_of_crowd(earshot, &(Vec2){1500, 0}, 100000, at_the_place);
    assert_true(few.gain == 0 && many.gain > 0.3f && flood.gain == 1 && many.pan < -0.5f &&
                flood.pan > 0.9f);
    assert_true(roar_of_crowd(earshot, &(Vec2){9000, 0}, 1000, at_the_place).gain == 0);
}

RUN_TESTS(TEST(each_moment_slows_time_and_is_soon_over),
          TEST(a_lesser_moment_neither_interrupts_nor_repeats_soon),
          TEST(each_moment_has_its_own_light_which_reduced_flashing_dims),
          TEST(slow_motion_delays_ticks_and_changes_no_hash),
          TEST(a_draft_waits_until_a_boss_has_burst),
          TEST(a_rule_can_stage_a_moment_but_not_in_every_tick),
          TEST(a_build_kills_in_the_manner_of_its_family),
          TEST(damage_numbers_that_would_pile_up_are_added_together),
          TEST(the_roar_follows_a_crowds_size_and_side))
