/* Any tables that `check` accepts must run. Randomly generated mods set fields to the ends of their
 * ranges. The sanitizers catch crashes and casts of NaN, and the assertions here catch values that
 * are not finite. */
#include "support/loading.h"

#include "screens/registry.h"
#include "storm/snapshot.h"
#include "tide/snapshot.h"

enum { MODS_A_GAME = 40, TICKS = 150, SLOW_TICKS = 5 };

/* The max_* fields set pool sizes. Their largest values only make a run slow, so they are capped to
 * keep this test fast. */
static double cap_pool_size(const Field *field, double value) {
    return strncmp(field->name, "max_", 4) == 0 && field->type == FIELD_INT ? fmin(value, 1500)
                                                                            : value;
}

static void put_extremes(Bytes *mod, const StructDesc *desc, Random *random, float chance) {
    bytes_print(mod, "{");
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        const bool ordered = strcmp(field->name, "from") == 0 || strcmp(field->name, "until") == 0;
        if (field->presentation || ordered ||
            (field->type != FIELD_GROUP && !random_chance(random, chance)))
            continue;
        const bool high = random_chance(random, 0.5f);
        if (field->type == FIELD_GROUP) {
            bytes_print(mod, "\"%s\": ", field->name);
            put_extremes(mod, field->desc, random, chance);
        } else if (field->type == FIELD_CHOICE) {
            int count = 0;
            while (field->choices[count]) count++;
            bytes_print(mod, "\"%s\": \"%s\",", field->name,
                        field->choices[random_below(random, count)]);
        } else if (field->type == FIELD_FLAG) {
            bytes_print(mod, "\"%s\": %s,", field->name, high ? "true" : "false");
        } else if (field->type <= FIELD_INT) {
            bytes_print(mod, "\"%s\": %.17g,", field->name,
                        cap_pool_size(field, high ? field->max : field->min));
        }
    }
    bytes_print(mod, "},");
}

static const char *extreme_mod(Tables shipped, Random *random) {
    const float chance = random_between(random, 0.03f, 0.6f);
    const StructDesc *desc = shipped.schema->desc;
    Bytes mod = {0};
    bytes_print(&mod, "{\"%s\": {\"rules\": ", shipped.schema->id);
    put_extremes(&mod, desc_field(desc, "rules")->desc, random, chance);
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        if (table->type != FIELD_TABLE) continue;
        bytes_print(&mod, "\"%s\": {", table->name);
        for (int row = 0; row < field_rows(table, shipped.rows).count; row++) {
            bytes_print(&mod, "\"%s\": ", row_id(field_row(table, shipped.rows, row)));
            put_extremes(&mod, table->desc, random, chance);
        }
        bytes_print(&mod, "},");
    }
    bytes_print(&mod, "}}");
    const char *text = arena_copy_text(test_arena(), bytes_as_text(&mod));
    bytes_release(&mod);
    return text;
}

#define ASSERT_FINITE_POSES(list)                                                                  \
    for (int i = 0; i < (list).count; i++)                                                         \
    assert_true(isfinite((list).rows[i].pose.now.x + (list).rows[i].pose.now.y))

static void assert_finite(Run *run) {
    if (run->tables.schema == &TIDE_SCHEMA) {
        const TideSnapshot *seen = run_snapshot(run);
        ASSERT_FINITE_POSES(seen->foes);
        ASSERT_FINITE_POSES(seen->attacks);
        ASSERT_FINITE_POSES(seen->pickups);
        for (int i = 0; i < seen->telegraphs.count; i++)
            assert_true(
                isfinite(seen->telegraphs.rows[i].end.x + seen->telegraphs.rows[i].progress));
        assert_true(
            isfinite(seen->heroes[0].health + seen->heroes[0].pose.now.x + seen->level_share));
    } else {
        const StormSnapshot *seen = run_snapshot(run);
        ASSERT_FINITE_POSES(seen->foes);
        ASSERT_FINITE_POSES(seen->segments);
        ASSERT_FINITE_POSES(seen->shots);
        ASSERT_FINITE_POSES(seen->geoms);
        ASSERT_FINITE_POSES(seen->gates);
        assert_true(isfinite(seen->ships[0].pose.now.x) && seen->status.score >= 0);
    }
}

/* Uses the sandbox's tools to add weapons and foes that a short run would never reach. A run that
 * spends the search budget is as slow as a run can be, so it gets only a few more ticks. */
static void play_with_everything(Drive *drive, Random *random) {
    const Practice *practice = drive->run->game->practice;
    const int most_slow_ticks = is_brief_run() ? 1 : SLOW_TICKS;
    for (int tick = 0, slow_ticks = 0; tick < TICKS && slow_ticks < most_slow_ticks; tick++) {
        int tool = 0;
        if (tick == 0)
            while (strcmp(practice->tools[tool].label, "Damage") != 0) tool++;
        else
            do tool = random_below(random, practice->tool_count);
            while (practice->tools[tool].kind == TOOL_SWITCH);
        const int argument = tick == 0 ? 1 : random_below(random, 56);
        if (tick < TICKS / 3)
            input_buffer_command(&drive->seats[0].buffer, (Command){COMMAND_TOOL + tool, argument});
        drive_tick(drive);
        drive->run->events.count = 0;
        assert_finite(drive->run);
        slow_ticks += drive->run->limits.reached[LIMIT_SEARCH_BUDGET];
    }
}

static void tables_at_their_limits_run_and_stay_finite(void **state) {
    const Content *shipped = shipped_content("{}");
    for (int seed = 0; seed < MODS_A_GAME * GAME_COUNT; seed++) {
        const Game *game = GAMES[seed % GAME_COUNT];
        Random random = random_stream(seed, "extremes");
        const Content *content =
            load_mods(&(Mod){.path = "mod.json",
                             .text = extreme_mod(content_tables(shipped, game->schema), &random)},
                      1);
        assert_true(content->usable);
        Setup setup = {.seed = seed, .players = 1 + seed / 2 % MAX_PLAYERS, .practice = true};
        const Tables tables = content_tables(content, game->schema);
        Error error;
        if (game->schema == &TIDE_SCHEMA) {
            setup_set(&setup, test_arena(), "stage",
                      table_row_id(game->schema->desc, tables.rows, "stages",
                                   seed / 2 %
                                       table_row_count(game->schema->desc, tables.rows, "stages")));
            setup_set(&setup, test_arena(), "shop", "full");
            if (seed % 3 == 0) setup_set(&setup, test_arena(), "endless", "1");
        }
        if (game->schema == &STORM_SCHEMA)
            setup_set(&setup, test_arena(), "mode",
                      table_row_id(game->schema->desc, tables.rows, "modes", seed / 2 % 5));
        Drive *drive = drive_create(game, tables, &setup, SEAT_PILOT, &error);
        assert_non_null(drive);
        play_with_everything(drive, &random);
        drive_destroy(drive);
    }
}

RUN_TESTS(TEST(tables_at_their_limits_run_and_stay_finite))
