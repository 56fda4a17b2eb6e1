/* What the views make heard, beyond one sound for each event, and the mood that they give. */
#include "support/window.h"

#include "screens/tide/game_ui.h"
#include "support/tide_world.h"
#include "views/storm/mood.h"
#include "views/tide/mood.h"
#include "views/tide/sounds.h"

/* A copy of a real run's snapshot, which a test may change, and the sounds that follow it. */
typedef struct Listener {
    TideSnapshot seen;
    Sounds sounds;
} Listener;

static void release_audio(void *audio) {
    audio_destroy(audio);
}

static Listener *listen_to_run(void) {
    App *app = start_playing(open_app_despite_warnings("{}"), &TIDE_UI, 1);
    Listener *listener = ARENA_NEW(test_arena(), Listener);
    listener->seen = *(const TideSnapshot *)session_snapshot(session_of(app));
    listener->seen.foes.count = listener->seen.mechanics.surges.count = 0;
    listener->seen.surge = NULL;
    Audio *audio = test_defer(release_audio, audio_create_offline(&app->content->assets));
    sounds_init(&listener->sounds, audio, &listener->seen, test_arena());
    listener->sounds.audible = true;
    return listener;
}

/* Runs a frame, once the earlier sounds have ended, and returns how many sounds began in it. */
static int sounds_in_frame(Listener *listener) {
    static int16_t tenth[2 * 4410];
    Audio *audio = listener->sounds.audio;
    do audio_render(audio, tenth, 4410);
    while (audio_playing(audio) > 0);
    sounds_advance(&listener->sounds, &listener->seen, 1 / 60.0f);
    return audio_playing(audio);
}

static void each_surge_is_heard_once_as_its_warning_begins_and_once_as_it_sets_out(void **state) {
    Listener *listener = listen_to_run();
    SurgeSnapshot surges[] = {{.seconds_until = 6, .serial = 3}, {.seconds_until = 2, .serial = 4}};
    listener->seen.mechanics.surges.rows = surges;
    for (int count = 1; count <= 2; count++) {
        listener->seen.mechanics.surges.count = count;
        assert_int_equal(sounds_in_frame(listener), 1);
        assert_int_equal(sounds_in_frame(listener), 0);
    }
    for (int i = 1; i >= 0; i--) {
        surges[i].seconds_until = 0;
        assert_int_equal(sounds_in_frame(listener), 1);
        assert_int_equal(sounds_in_frame(listener), 0);
    }
}

static void a_great_blow_is_heard_once_and_only_if_it_stands_out(void **state) {
    static const struct {
        BlowSnapshot blow;
        int sounds;
    } FRAMES[] = {{{.kills = 199, .serial = 1}, 0},
                  {{.kills = 200, .serial = 1}, 1},
                  {{.kills = 900, .serial = 1}, 0},
                  {{.kills = 900, .serial = 2}, 0},
                  {{.kills = 4000, .serial = 3}, 1}};
    Listener *listener = listen_to_run();
    for (int i = 0; i < COUNT_OF(FRAMES); i++) {
        listener->seen.blow = FRAMES[i].blow;
        assert_int_equal(sounds_in_frame(listener), FRAMES[i].sounds);
    }
}

static void an_ability_is_heard_as_it_becomes_ready_but_not_in_a_fast_forward(void **state) {
    Listener *listener = listen_to_run();
    PlayerMechanics *hero = &listener->seen.mechanics.players[0];
    hero->has_ability = true;
    for (int audible = 0; audible <= 1; audible++) {
        listener->sounds.audible = audible;
        hero->ability_wait = 3;
        assert_int_equal(sounds_in_frame(listener), 0);
        hero->ability_wait = 0;
        assert_int_equal(sounds_in_frame(listener), audible);
        assert_int_equal(sounds_in_frame(listener), 0);
    }
}

static void an_effect_is_heard_once_unless_its_condition_fails(void **state) {
    World *world =
        quiet_world("'heroes': {'hero': {'triggers': {'ring': {'on': 'timer', 'at': 0.1, 'do': {"
                    "'1': {'effect': 'heal', 'repeat': 3, 'sound': 'bell'},"
                    "'2': {'effect': 'heal', 'if': 'time > 9', 'sound': 'cannon'}}}}}}");
    step_seconds(world, 0.2);
    assert_int_equal(count_events(world->run, TIDE_PULSE), 1);
    const Event *pulse = world->run->events.queue;
    while (pulse->kind != TIDE_PULSE) pulse++;
    const TideSnapshot *seen = run_snapshot(world->run);
    assert_string_equal(effect_sound(&seen->mechanics, pulse->row), "bell");
    const EffectSounds sounds =
        effect_sounds_load(listen_to_run()->sounds.audio, &seen->mechanics, test_arena());
    assert_true(effect_sounds_play(&sounds, pulse, 0));
}

static void the_tide_s_intensity_follows_the_crowd_near_a_hero(void **state) {
    enum { COUNT = 10000 };
    TideSnapshot *seen = &listen_to_run()->seen;
    FoeSnapshot *foes = ARENA_ARRAY(test_arena(), FoeSnapshot, COUNT);
    for (int i = 0; i < COUNT; i++) foes[i] = (FoeSnapshot){.pose.now = {5000, 0}, .radius = 12};
    seen->foes.rows = foes;
    seen->foes.count = COUNT;
    assert_near(tide_mood(seen).intensity, 0, 0);
    for (int i = 0; i < 150; i++) foes[i].pose = seen->heroes[0].pose;
    assert_near(tide_mood(seen).intensity, 0.5, 0.19);
    for (int i = 0; i < 600; i++) foes[i].pose = seen->heroes[0].pose;
    assert_true(tide_mood(seen).intensity > 0.7f);
}

static void a_surge_low_health_and_a_boss_raise_the_tide_s_mood_until_the_run_ends(void **state) {
    TideSnapshot *seen = &listen_to_run()->seen;
    seen->surge = &(SurgeSnapshot){.seconds_until = 3};
    assert_near(tide_mood(seen).intensity, 0.5, 0.19);
    seen->surge = &(SurgeSnapshot){0};
    assert_true(tide_mood(seen).intensity > 0.7f);
    seen->surge = NULL;
    seen->boss_count = 1;
    assert_true(tide_mood(seen).boss && tide_mood(seen).intensity < 0.7f);
    seen->heroes[0].health = seen->heroes[0].max_health / 4;
    assert_true(tide_mood(seen).intensity > 0.7f);
    seen->status.outcome = OUTCOME_OVER;
    assert_true(!tide_mood(seen).boss && tide_mood(seen).intensity == 0);
}

static void the_storm_s_intensity_follows_the_multiplier(void **state) {
    assert_near(storm_mood(&(StormSnapshot){.multiplier = 1}).intensity, 0, 0);
    assert_near(storm_mood(&(StormSnapshot){.multiplier = 100}).intensity, 2 / 3.0, 1e-3);
    assert_near(storm_mood(&(StormSnapshot){.multiplier = 50000}).intensity, 1, 0);
}

RUN_TESTS(TEST(each_surge_is_heard_once_as_its_warning_begins_and_once_as_it_sets_out),
          TEST(a_great_blow_is_heard_once_and_only_if_it_stands_out),
          TEST(an_ability_is_heard_as_it_becomes_ready_but_not_in_a_fast_forward),
          TEST(an_effect_is_heard_once_unless_its_condition_fails),
          TEST(the_tide_s_intensity_follows_the_crowd_near_a_hero),
          TEST(a_surge_low_health_and_a_boss_raise_the_tide_s_mood_until_the_run_ends),
          TEST(the_storm_s_intensity_follows_the_multiplier))
