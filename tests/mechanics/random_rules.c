/* Any triggers that the loader accepts must run, stay finite, leak nothing, and survive a save and
 * a restore. The sanitizers catch what the assertions here do not. */
#include "support/random_rules.h"

#include "mechanics/holders.h"
#include "storm/run.h"
#include "storm/storm.h"
#include "tide/run.h"
#include "tide/tide.h"

enum { MODS_A_GAME = 150, ROUNDS = 6, TICKS_A_ROUND = 40 };

static const char *base_of(const Game *game) {
    if (game == &TIDE_GAME)
        return json("{'tide': {'rules': {'tick_hz': 30, 'max_alive': 80, 'max_attacks': 80, "
                    "'max_gems': 20, 'max_items': 20, 'view': 200, 'rescue_reach': 100},"
                    "'heroes': {'a': {'health': 400, 'weapon': 'a', 'extra_weapons': {'b': 1}, "
                    "'charms': {'a': 2}, 'relics': {'a': 1}}},"
                    "'weapons': {'a': {'cooldown': 0.3, 'critical': 0.3, 'burn': 3}, 'b': "
                    "{'shape': 'aura', 'size': 60, 'knockback': 9, 'burst': 'c'}, 'c': {'pierce': "
                    "2, 'levels': {'2': {'damage': 1}}}},"
                    "'charms': {'a': {}, 'b': {}, 'c': {}}, 'relics': {'a': {}, 'b': {}, 'c': {}},"
                    "'evolutions': {'a': {'weapon': 'a', 'extra_weapons': {'b': 1}, 'into': 'c'}},"
                    "'foes': {'a': {'drops': {'a': 0.3, 'b': 0.3, 'c': 0.1}, 'xp': 2}, 'b': "
                    "{'health': 30, 'movement': 'charge', 'splits_into': 'a', 'explodes': 'c'},"
                    "  'c': {'health': 60, 'rank': 'boss', 'attacks': {'1': {'weapon': 'a', "
                    "'summon': 'a', 'cooldown': 1}}, 'phases': {'2': {'foe': 'b', 'below': 0.5}}}},"
                    "'formations': {'a': {'layout': 'around', 'count': 6, 'size': 180}},"
                    "'waves': {'a': {'stage': 'a', 'formation': 'a', 'rate': 12, 'foes': {'a': 4, "
                    "'b': 2, 'c': 1}}},"
                    "'stages': {'a': {}}, 'dangers': {'a': {}},"
                    "'pickups': {'a': {'effect': 'heal'}, 'b': {'effect': 'blessing'}, 'c': "
                    "{'effect': 'chest'}},"
                    "'statuses': {'a': {}, 'b': {}, 'c': {}}, 'counters': {'a': {}}}}");
    return json(
        "{'storm': {'rules': {'tick_hz': 30, 'max_alive': 80, 'max_shots': 80, 'half_width': 300, "
        "'half_height': 200, 'warp_time': 0.2, 'warp_distance': 40, 'shield_time': 0.2, "
        "'respawn_time': 0.3},"
        "'modes': {'a': {'lives': 0, 'bombs': 9, 'gun': 'a', 'ship': 'a', 'arena': 'a', 'gates': "
        "true}},"
        "'guns': {'a': {'barrels': {'1': {}}, 'next': 'b', 'lasts': 1}, 'b': {'barrels': {'1': {}, "
        "'2': {'angle': 90}}}, 'c': {'barrels': {'1': {}}, 'pierce': 3}},"
        "'foes': {'a': {'behaviour': 'snake', 'segments': 3, 'drops': {'a': 0.5, 'b': 0.5, 'c': "
        "0.5}}, 'b': {'behaviour': 'split', 'into': 'a', 'health': 2},"
        "  'c': {'behaviour': 'hole', 'health': 5, 'capacity': 2, 'into': 'a', 'boss': true}},"
        "'director': {'a': {'mode': 'a', 'every': 0.3, 'gate_rate': 1, 'foes': {'a': 2, 'b': 2, "
        "'c': 1}}},"
        "'ships': {'a': {'stats': {'health': 2}, 'triggers': {'mark': {'on': 'hit', 'do': {'1': "
        "{'effect': 'status', 'status': 'a'}}}}}},"
        " 'arenas': {'a': {}}, 'pickups': {'a': {}, 'b': "
        "{}, 'c': {}},"
        "'statuses': {'a': {}, 'b': {}, 'c': {}}, 'counters': {'a': {}}}}");
}

static Mechanics *mechanics_of(const Run *run) {
    return run->game == &TIDE_GAME ? &((TideRun *)run->state)->mechanics
                                   : &((StormRun *)run->state)->mechanics;
}

static void assert_finite(const Mechanics *mechanics, Body body) {
    const BodyInfo info = body_describe(mechanics, body, vec2(0, 0));
    const BodyDetails details = body_details(mechanics, body);
    assert_true(
        isfinite(info.place.x + info.place.y + info.radius + info.health + info.max_health));
    assert_true(isfinite(details.speed + details.damage));
    assert_near(vec2_length(details.facing), 1, 0.01);
    assert_true(info.alive || body.kind != KIND_FOE);
}

/* Between ticks no effect is half done, and each holder and its body know of each other. */
static void assert_sound(const Mechanics *mechanics) {
    assert_int_equal(mechanics->deferred_count + mechanics->candidate_count + mechanics->depth, 0);
    for (int i = 0; i < mechanics->game.players; i++) assert_finite(mechanics, player_body(i));
    for (int i = 0; i < mechanics->game.foes->count; i++)
        assert_finite(mechanics, foe_body(mechanics, i));
    for (int i = 0; i < mechanics->game.attacks->count; i++)
        assert_finite(mechanics, attack_body(mechanics, i));
    int special = 0;
    for (int number = 1; number <= mechanics->holders.used; number++) {
        const Holder *holder = holder_at(mechanics, number);
        if (holder->body.kind) assert_int_equal(holder_find(mechanics, holder->body), number);
        special += (holder->summary.flags & (IS_ALLY | IS_SOLID)) != 0;
    }
    assert_int_equal(special, mechanics->state.allies_and_solids);
}

static void step_at_random(Run *run, Random *random) {
    Input inputs[MAX_PLAYERS] = {0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if ((run_status(run).clock.ticks / 30 + player) % 3)
            inputs[player].move = stick_from(
                vec2_from_degrees(3 * (double)run_status(run).clock.ticks + 90 * player));
        inputs[player].aim = stick_from(random_direction(random));
        inputs[player].buttons =
            random_chance(random, 0.02f) ? BUTTON_BOMB | BUTTON_ABILITY : BUTTON_FIRE;
        inputs[player].command = (Command){COMMAND_PICK, 0};
    }
    run_step(run, inputs);
    run->events.count = 0;
}

static void note_event(void *seen, const TriggerNote *note) {
    for (int on = 0; TRIGGER_EVENTS[on]; on++)
        if (strcmp(note->on, TRIGGER_EVENTS[on]) == 0) *(unsigned *)seen |= EVENT_BIT(on);
}

/* The twin is restored from the run at the start of each round, after it has wandered off by
 * itself. Only the run is looked at, which must make no difference. */
static void play(Run *run, Run *twin, Random *random) {
    Bytes *image = test_defer((void (*)(void *))bytes_release, ARENA_NEW(test_arena(), Bytes));
    for (int round = 0; round < ROUNDS; round++) {
        for (int tick = 0; tick < 3; tick++) step_at_random(twin, random);
        run_save(run, image);
        run_restore(twin, image);
        for (int tick = 0; tick < TICKS_A_ROUND; tick++) {
            Random same = *random;
            step_at_random(run, random);
            step_at_random(twin, &same);
            run_snapshot(run);
            assert_sound(mechanics_of(run));
            assert_true(run_hash(run) == run_hash(twin));
        }
    }
}

/* Returns the events on which a trigger went off. */
static unsigned try_mod(const Game *game, int seed) {
    Random random = random_stream(seed, "rules");
    const char *base = base_of(game);
    const char *mod =
        random_rules(try_tables(game->schema, base, "{}", 2).tables, &random, seed % 3 ? 0 : 0.15f);
    const Loaded loaded = try_tables(game->schema, base, mod, strlen(mod));
    if (!loaded.tables.rows) assert_string_equal(loaded.problems, "");
    const Setup setup = {.seed = seed, .players = 1 + seed % 2};
    Run *run = start_drive(game, loaded.tables, setup, SEAT_PLAYER)->run;
    unsigned seen = 0;
    run->events.observe_trigger = note_event;
    run->events.observer = &seen;
    play(run, start_drive(game, loaded.tables, setup, SEAT_PLAYER)->run, &random);
    test_tidy_up(NULL);
    return seen;
}

/* RULES_SEEDS=N in the environment asks for a longer search. */
static unsigned try_mods(const Game *game) {
    const char *asked = getenv("RULES_SEEDS");
    unsigned seen = 0;
    for (int seed = 0; seed < (asked ? strtol(asked, NULL, 10) : MODS_A_GAME); seed++)
        seen |= try_mod(game, seed);
    return seen;
}

static void random_triggers_in_ember_tide_stay_sound_through_save_and_restore(void **state) {
    assert_int_equal(try_mods(&TIDE_GAME), ALL_EVENTS & ~EVENT_BIT(ON_BOMB));
}

static void random_triggers_in_prism_storm_stay_sound_through_save_and_restore(void **state) {
    assert_int_equal(try_mods(&STORM_GAME), ALL_EVENTS & ~EVENT_BIT(ON_CRITICAL));
}

RUN_TESTS(TEST(random_triggers_in_ember_tide_stay_sound_through_save_and_restore),
          TEST(random_triggers_in_prism_storm_stay_sound_through_save_and_restore))
