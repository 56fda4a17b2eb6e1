/* Tests of the shipped Ember Tide content. */
#include "support/shipped_world.h"

#include "tide/snapshot.h"
#include "tide/tide.h"

static Drive *shipped_run(const char *mod, SeatKind seats) {
    return start_drive(&TIDE_GAME, content_tables(shipped_content(json("%s", mod)), &TIDE_SCHEMA),
                       (Setup){.seed = 5, .players = 1}, seats);
}

/* The last boss's toll kills whoever takes too long, whatever their health. */
static void the_pilot_reaches_an_evolution_and_the_peak_of_the_stage(void **state) {
    skip_in_brief_run();
    Drive *drive = shipped_run(
        "{'tide': {'heroes': {'warden': {'health': 1e9, 'stats': {'might': 1}}}}}", SEAT_PILOT);
    drive_until(drive, 3600);
    const RunStatus status = run_status(drive->run);
    const Events *events = &drive->run->events;
    int evolutions = 0;
    for (int i = 0; i < events->journal_count; i++)
        evolutions += events->journal[i].kind == TIDE_EVOLVED;
    assert_int_equal(status.outcome, OUTCOME_WON);
    assert_true(status.clock.now > 1200 * (GameTime)SECOND && status.peak_foes > 2300);
    assert_true(evolutions >= 2);
}

static void the_pilot_outlasts_a_hero_who_stands_still(void **state) {
    Drive *idle = shipped_run("{}", SEAT_IDLE), *pilot = shipped_run("{}", SEAT_PILOT);
    drive_until(idle, 300);
    drive_until(pilot, 300);
    assert_int_equal(run_status(idle->run).outcome, OUTCOME_DEAD);
    assert_int_equal(run_status(pilot->run).outcome, OUTCOME_ALIVE);
}

/* Returns whether the boss fires that weapon within five seconds. */
static bool fires_at_hero(const char *boss, const char *weapon, Vec2 steering) {
    World *world = shipped_world("plain");
    const int row = row_of(world, "weapons", weapon);
    place_foe(world, boss, vec2(900, 0));
    world->inputs[0].move = stick_from(steering);
    for (int tick = 0; tick < 300; tick++) {
        step_ticks(world, 1);
        const TideSnapshot *seen = run_snapshot(world->run);
        for (int i = 0; i < seen->attacks.count; i++)
            if (seen->attacks.rows[i].weapon == row) return true;
    }
    return false;
}

/* Otherwise a strong build wins with no hand on the controls. The Bellmother has her toll. */
static void each_last_boss_has_a_blow_for_a_hero_who_stands_still(void **state) {
    const char *bosses[][2] = {
        {"abbess", "abbess_reproach"},      {"wyrm", "wyrm_icefall"},
        {"harbour_ship", "harbour_mortar"}, {"tarfield_king", "tarfield_geyser"},
        {"undertow", "undertow_jetsam"},    {"flood_leviathan", "flood_masonry"}};
    const char *phases[] = {"", "_2", "_3"};
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        assert_false(fires_at_hero(bosses[i][0], bosses[i][1], vec2(0, 1)));
        for (int phase = 0; phase < COUNT_OF(phases); phase++)
            assert_true(fires_at_hero(short_string("%s%s", bosses[i][0], phases[phase]).text,
                                      bosses[i][1], vec2(0, 0)));
    }
}

static void every_row_that_a_player_meets_has_its_own_picture_and_a_description(void **state) {
    const Tables tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA);
    const struct {
        const char *table, *picture;
        int min;
    } kinds[] = {{"heroes", "sprite", 16},  {"weapons", "icon", 64}, {"charms", "icon", 28},
                 {"relics", "icon", 30},    {"perks", "icon", 12},   {"pairings", "icon", 8},
                 {"families", "icon", 8},   {"foes", "sprite", 30},  {"stages", "icon", 4},
                 {"pickups", "sprite", 10}, {"shop", "icon", 10},    {"dangers", "icon", 5},
                 {"feats", "icon", 100}};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const Field *table = desc_field(TIDE_SCHEMA.desc, kinds[kind].table),
                    *picture = desc_field(table->desc, kinds[kind].picture),
                    *line = desc_field(table->desc, "description");
        int pictures = 0;
        for (int row = 0; row < field_rows(table, tables.rows).count; row++) {
            if (strcmp(table->name, "weapons") == 0 && !weapon_can_be_held(tables.rows, row))
                continue;
            const void *own = field_row(table, tables.rows, row);
            assert_true(*field_text(picture, own) && *field_text(line, own));
            int first = 0;
            while (strcmp(field_text(picture, field_row(table, tables.rows, first)),
                          field_text(picture, own)) != 0)
                first++;
            /* Rows may share a picture only if they share a description too, as a boss's phases
             * do. */
            assert_true(first == row ||
                        strcmp(field_text(line, field_row(table, tables.rows, first)),
                               field_text(line, own)) == 0);
            pictures += first == row;
        }
        assert_true(pictures >= kinds[kind].min);
    }
}

static void the_warden_stays_first_when_a_mod_adds_a_hero(void **state) {
    const Drive *drive =
        shipped_run("{'tide': {'heroes': {'acolyte': {'like': 'warden'}}}}", SEAT_IDLE);
    assert_string_equal(setup_get(&drive->run->setup, "hero"), "warden");
}

RUN_TESTS(TEST(the_pilot_reaches_an_evolution_and_the_peak_of_the_stage),
          TEST(the_pilot_outlasts_a_hero_who_stands_still),
          TEST(each_last_boss_has_a_blow_for_a_hero_who_stands_still),
          TEST(every_row_that_a_player_meets_has_its_own_picture_and_a_description),
          TEST(the_warden_stays_first_when_a_mod_adds_a_hero))
