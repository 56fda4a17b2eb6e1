/* The limits of each skill, as they show in the inputs that the pilots of both games give. */
#include "support/storm_world.h"
#include "support/tide_world.h"

#include "screens/registry.h"

/* The limits are written out here, so that a change to sim/skill.c fails a test. */
static const struct {
    Skill skill;
    int delay_ticks;
    double aim_error;
} LIMITS[] = {{SKILL_NOVICE, 24, 20}, {SKILL_AVERAGE, 15, 10}, {SKILL_EXPERT, 0, 0}};

#define BITER "'foes': {'biter': {'like': 'post', 'damage': 10}}"

static Input advance(Run *run, Pilot *pilot) {
    const Input inputs[MAX_PLAYERS] = {run_advise(run, pilot, 0)};
    run_step(run, inputs);
    return inputs[0];
}

static bool is_centred(Stick stick) {
    return !stick.x && !stick.y;
}

static void a_pilot_reacts_to_a_foe_only_after_its_delay(void **state) {
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        World *world = quiet_world(BITER);
        Flight *flight = quiet_flight("");
        place_foe(world, "biter", vec2(30, 0));
        put_foe(flight, "dummy", 200, 0);
        Pilot walker = {.briefing.skill = LIMITS[i].skill}, flier = walker;
        for (int tick = 0; tick <= LIMITS[i].delay_ticks; tick++) {
            const bool is_early = tick < LIMITS[i].delay_ticks;
            assert_int_equal(is_centred(advance(world->run, &walker).move), is_early);
            assert_int_equal(is_centred(advance(flight->run, &flier).aim), is_early);
        }
    }
}

/* Returns the fewest ticks between two changes of course in half a minute of the shipped game. */
static int quickest_turn(const Game *game, Skill skill) {
    Run *run = start_drive(game, content_tables(shipped_content("{}"), game->schema),
                           (Setup){.seed = 1, .players = 1}, SEAT_PLAYER)
                   ->run;
    Pilot pilot = {.briefing.skill = skill};
    Stick course = {0, 0};
    int quickest = INT32_MAX, turns = 0;
    for (int tick = 0, turned_at = -60; tick < 1800; tick++) {
        const Stick move = advance(run, &pilot).move;
        if (move.x == course.x && move.y == course.y) continue;
        quickest = min_i(quickest, tick - turned_at);
        turned_at = tick;
        course = move;
        turns++;
    }
    assert_true(turns >= 10);
    return quickest;
}

static void only_an_expert_changes_course_as_often_as_it_likes(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        assert_int_equal(quickest_turn(GAMES[game], SKILL_NOVICE), 60 / 3);
        assert_int_equal(quickest_turn(GAMES[game], SKILL_AVERAGE), 60 / 5);
        assert_true(quickest_turn(GAMES[game], SKILL_EXPERT) < 60 / 5);
    }
}

static void assert_error_fills_limit(double worst, double limit) {
    const double rounding = 0.6; /* A stick has 127 steps. */
    assert_true(worst <= limit + rounding && worst >= 0.75 * limit);
}

/* The ship is held in its place, so the true aim is always along the x axis. */
static void a_ships_aim_is_off_by_up_to_the_skills_error(void **state) {
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        Flight *flight =
            quiet_flight("'rules': {'ship_speed': 1}, 'foes': {'dummy': {'health': 100000}}");
        put_foe(flight, "dummy", 400, 0);
        Pilot pilot = {.briefing.skill = LIMITS[i].skill};
        double worst = 0;
        for (int tick = 0; tick < 600; tick++) {
            flight->ship->pose.now = vec2(0, 0);
            worst =
                fmax(worst, fabs(vec2_degrees(stick_to_vec2(advance(flight->run, &pilot).aim))));
        }
        assert_error_fills_limit(worst, LIMITS[i].aim_error);
    }
}

/* A hero aims by walking, and means to walk in one of the keyboard's eight directions. */
static void a_heros_course_is_off_by_up_to_the_skills_error(void **state) {
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        World *world =
            quiet_world("'foes': {'hound': {'like': 'post', 'damage': 0.01, 'speed': 60}}");
        Pilot pilot = {.briefing.skill = LIMITS[i].skill};
        double worst = 0;
        for (int tick = 0; tick < 2400; tick++) {
            if (tick % 60 == 0)
                place_foe(world, "hound",
                          vec2_along(world->hero->pose.now, vec2_from_degrees(2.3 * tick), 70));
            worst = fmax(
                worst,
                fabs(remainder(vec2_degrees(stick_to_vec2(advance(world->run, &pilot).move)), 45)));
        }
        assert_error_fills_limit(worst, LIMITS[i].aim_error);
    }
}

/* The ship's whole course is summed up by where it ends. */
static Vec2 place_after_first_moves(Skill skill, bool has_far_foes) {
    Flight *flight =
        quiet_flight("'modes': {'test': {'bombs': 0}}, 'foes': {'dummy': {'health': 100000}}");
    for (int i = 0; i < 12; i++) put_foe(flight, "dummy", -100, 20.0f * (float)i - 110);
    for (int i = 0; has_far_foes && i < 30; i++)
        put_foe(flight, "dummy", 380, 10.0f * (float)i - 150);
    Pilot pilot = {.briefing.skill = skill};
    for (int tick = 0; tick < 40; tick++) advance(flight->run, &pilot);
    return flight->ship->pose.now;
}

static void a_novice_notices_only_the_nearest_threats(void **state) {
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        const Skill skill = LIMITS[i].skill;
        assert_int_equal(vec2_distance(place_after_first_moves(skill, false),
                                       place_after_first_moves(skill, true)) == 0,
                         skill == SKILL_NOVICE);
    }
}

/* The foe would catch a hero who ran only once it was seen to be close. */
static void a_late_pilot_allows_for_what_has_moved_since_it_looked(void **state) {
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        World *world =
            quiet_world("'foes': {'hound': {'like': 'post', 'damage': 10, 'speed': 80}}");
        place_foe(world, "hound", vec2(150, 0));
        Pilot pilot = {.briefing.skill = LIMITS[i].skill};
        for (int tick = 0; tick < 600; tick++) advance(world->run, &pilot);
        assert_near(health_lost(world), 0, 0);
    }
}

static int abilities_in_five_minutes(Skill skill) {
    World *world =
        quiet_world("'foes': {'giant': {'like': 'post', 'rank': 'boss', 'damage': 1}}, 'heroes': "
                    "{'hero': {'speed': 1,"
                    "'triggers': {'go': {'on': 'ability', 'cooldown': 10, 'heal': 1}}}}");
    Pilot pilot = {.briefing.skill = skill};
    place_foe(world, "giant", vec2(100, 0));
    int presses = 0;
    for (int tick = 0, held = 0; tick < 300 * 60; tick++) {
        world->hero->pose.now = vec2(0, 0);
        const int button = advance(world->run, &pilot).buttons & BUTTON_ABILITY;
        presses += button && !held;
        held = button;
    }
    return presses;
}

static void a_novice_rarely_uses_the_ability(void **state) {
    assert_in_range(abilities_in_five_minutes(SKILL_EXPERT), 28, 30);
    assert_in_range(abilities_in_five_minutes(SKILL_AVERAGE), 28, 30);
    assert_in_range(abilities_in_five_minutes(SKILL_NOVICE), 1, 12);
}

/* Of three new weapons, only one shares a tag with the hero's. Returns how often in 200 tries the
 * pilot picks it. */
static int picks_of_the_family(Skill skill) {
    World *world =
        quiet_world("'heroes': {'hero': {'weapon': 'gun'}}, 'weapons': {'gun': {'tags': ['fire']},"
                    "'axe': {}, 'torch': {'tags': ['fire']}, 'whip': {'tags': ['blade']}}");
    world->tide->state.xp = 6;
    step_ticks(world, 2);
    const Draft *draft = &((const TideSnapshot *)run_snapshot(world->run))->draft;
    assert_true(run_status(world->run).waiting && draft->count == 3);
    Pilot pilot = {.briefing.skill = skill};
    int picks = 0;
    for (int i = 0; i < 200; i++) {
        const Command command = run_advise(world->run, &pilot, 0).command;
        assert_int_equal(command.kind, COMMAND_PICK);
        picks += draft->offers[command.argument].row == row_of(world, "weapons", "torch");
    }
    return picks;
}

static void a_novice_drafts_at_random_and_an_average_pilot_by_tags_with_mistakes(void **state) {
    assert_in_range(picks_of_the_family(SKILL_NOVICE), 45, 90);
    assert_in_range(picks_of_the_family(SKILL_AVERAGE), 155, 190);
    assert_int_equal(picks_of_the_family(SKILL_EXPERT), 200);
}

static void a_pilot_that_has_gone_idle_only_drafts(void **state) {
    Drive *drive = start_drive(
        GAMES[0],
        content_tables(shipped_content(json("{'tide': {'heroes': {'warden': {'health': 1e9}}}}")),
                       GAMES[0]->schema),
        (Setup){.seed = 1, .players = 1}, SEAT_PILOT);
    drive->idle_from = 10 * (GameTime)SECOND;
    int moves = 0, picks = 0;
    while (run_status(drive->run).clock.now < 90 * (GameTime)SECOND) {
        const bool is_idle = run_status(drive->run).clock.now >= drive->idle_from;
        const Input inputs[MAX_PLAYERS] = {drive_seat_input(drive, drive->run, 0)};
        assert_true(!is_idle || (is_centred(inputs[0].move) && !inputs[0].buttons));
        moves += !is_centred(inputs[0].move);
        picks += is_idle && inputs[0].command.kind == COMMAND_PICK;
        drive_step(drive, inputs);
    }
    assert_true(moves > 0 && picks > 0);
}

RUN_TESTS(TEST(a_pilot_reacts_to_a_foe_only_after_its_delay),
          TEST(only_an_expert_changes_course_as_often_as_it_likes),
          TEST(a_ships_aim_is_off_by_up_to_the_skills_error),
          TEST(a_heros_course_is_off_by_up_to_the_skills_error),
          TEST(a_novice_notices_only_the_nearest_threats),
          TEST(a_late_pilot_allows_for_what_has_moved_since_it_looked),
          TEST(a_novice_rarely_uses_the_ability),
          TEST(a_novice_drafts_at_random_and_an_average_pilot_by_tags_with_mistakes),
          TEST(a_pilot_that_has_gone_idle_only_drafts))
