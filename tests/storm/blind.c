/* Nothing is won by a script that does not look at the screen. */
#include "support/loading.h"

#include "storm/snapshot.h"
#include "storm/storm.h"

typedef struct Script {
    Vec2 lean; /* Zero holds the centre, and a diagonal holds that corner. */
    bool laps; /* It flies round the walls instead. */
    int steps; /* The ticks for which it steps out of its corner, to dash back and leave a prism. */
} Script;

static const Script SCRIPTS[] = {{{0, 0}},
                                 {{0.7f, 0.7f}},
                                 {{-0.7f, 0.7f}},
                                 {{0.7f, -0.7f}},
                                 {{-0.7f, -0.7f}},
                                 {{0, 0}, true},
                                 {{-0.7f, -0.7f}, .steps = 10},
                                 {{0.7f, -0.7f}, .steps = 24}};

static Tables shipped(void) {
    return content_tables(shipped_content("{}"), &STORM_SCHEMA);
}

/* The aim sweeps all round, or from a corner over the quarter that is open. */
static Input input_at(Script script, int tick, bool dashes) {
    static const Vec2 WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const int LAP_TICKS[] = {215, 328, 543, 656};
    int side = 0;
    while (tick % LAP_TICKS[3] >= LAP_TICKS[side]) side++;
    const float aim = vec2_is_zero(script.lean) ? 0.13f * (float)tick
                                                : radians(vec2_degrees(script.lean) + 180) +
                                                      0.8f * sine(0.15f * (float)tick);
    const int beat = tick % 90;
    const Vec2 lean = vec2_scale(script.lean, beat < script.steps ? -1 : 1);
    const bool presses = dashes && (script.steps ? beat == script.steps + 1 : tick % 8 == 0);
    return (Input){.move = stick_from(script.laps ? WAYS[side] : lean),
                   .aim = stick_from(vec2_from_angle(aim)),
                   .buttons = BUTTON_FIRE | (presses ? BUTTON_ABILITY : 0)};
}

static const StormSnapshot *fly_blind(Tables tables, const char *option, const char *value,
                                      int seed, Script script, bool dashes) {
    Setup setup = {.seed = seed, .players = 1};
    setup_set(&setup, test_arena(), option, value);
    Run *run = start_drive(&STORM_GAME, tables, setup, SEAT_PLAYER)->run;
    for (int tick = 0; run_status(run).outcome == OUTCOME_ALIVE && tick < 60 * 1800; tick++) {
        run_step(run, (Input[MAX_PLAYERS]){input_at(script, tick, dashes)});
        run->events.count = 0;
    }
    return run_snapshot(run);
}

static void no_script_wins_the_waves(void **state) {
    const Tables tables = shipped();
    for (int seed = 1; seed <= 4; seed++)
        for (int i = 0; i < COUNT_OF(SCRIPTS); i++)
            assert_int_equal(
                fly_blind(tables, "mode", "waves", seed, SCRIPTS[i], false)->status.outcome,
                OUTCOME_DEAD);
}

/* Each script is tried with the dash, and against a boss also without. */
static void no_script_beats_a_boss_or_earns_gold(void **state) {
    skip_in_brief_run();
    enum { LEVELS = 30, CHAPTER = 6 };
    const Tables tables = shipped();
    for (int level = 1; level <= LEVELS; level++)
        for (int i = 0; i < COUNT_OF(SCRIPTS); i++)
            for (int dashes = level % CHAPTER != 0; dashes <= 1; dashes++) {
                const StormSnapshot *seen =
                    fly_blind(tables, "level", json("%d", level), 1 + i, SCRIPTS[i], dashes);
                const bool is_too_good =
                    seen->medal > (level % CHAPTER ? MEDAL_SILVER : MEDAL_NONE);

                assert_string_equal(is_too_good ? json("script %d on level %d", i, level) : "", "");
            }
}

RUN_TESTS(TEST(no_script_wins_the_waves), TEST(no_script_beats_a_boss_or_earns_gold))
