#include "storm/choices.h"

#include "sim/daily.h"

const GameOption STORM_OPTIONS[] = {
    {"mode", "ID", "the mode", OPTION_ROWS, .table = "modes"},
    {"wave", "N", "the wave to start from, counted from 1", .kind = OPTION_NUMBER},
    {"level", "N", "the campaign's level, from 1", OPTION_ROWS, "levels", .is_late = true},
    {"ship", "ID", "the ship; for a party, ids between commas", OPTION_ROWS, "ships",
     .is_late = true},
    {DAILY_OPTION, .is_late = true},
    {0},
};

/* Returns the row with the lowest `order` among those whose `levels` flag has that value, or
 * NO_ROW. No level has the flag, so pass false to search the levels table. */
static int first_in_order(const ModeRow *rows, int count, bool levels) {
    int first = NO_ROW;
    for (int row = 0; row < count; row++)
        if (rows[row].levels == levels && (first == NO_ROW || rows[row].order < rows[first].order))
            first = row;
    return first;
}

static int campaign_of(const StormTables *tables) {
    return first_in_order(tables->modes.rows, tables->modes.count, true);
}

/* A level alone is enough to choose the campaign. */
static bool read_course(Tables tables, const Setup *setup, Course *course, Error *error) {
    const StormTables *rows = tables.rows;
    const bool names_level = *setup_get(setup, "level");
    const int usual = names_level && campaign_of(rows) != NO_ROW
                          ? campaign_of(rows)
                          : row_or_first(tables, "modes", rows->rules.first_mode);
    if (!setup_get_row(setup, "mode", tables, "modes", usual, &course->mode, error)) return false;
    const ModeRow *mode = &rows->modes.rows[course->mode];
    course->level = NO_ROW;
    if (!mode->levels)
        return !names_level || fail(error, "the mode \"%s\" has no levels", mode->id);
    if (rows->levels.count == 0)
        return fail(error, "the mode \"%s\" is played on levels, but there are none", mode->id);
    return setup_get_row(setup, "level", tables, "levels",
                         first_in_order(rows->levels.rows, rows->levels.count, false),
                         &course->level, error);
}

static bool read_wave(const StormTables *tables, const Setup *setup, StormChoices *choices,
                      Error *error) {
    const int count = course_wave_count(tables, choices->course);
    const char *wave = setup_get(setup, "wave"),
               *mode = tables->modes.rows[choices->course.mode].id;
    uint64_t number = count > 0;
    if (*wave && choices->course.level != NO_ROW)
        return fail(error, "a level is played from its start, so it takes no --wave");
    if (*wave && count == 0) return fail(error, "the mode \"%s\" has no waves to start from", mode);
    if (*wave && (!text_to_uint(wave, &number) || number < 1 || number > (uint64_t)count))
        return fail(error, "there is no wave \"%s\"; the mode \"%s\" has waves 1 to %d", wave, mode,
                    count);
    choices->wave = (int)number;
    return true;
}

static bool read_choices(Tables tables, const Setup *setup, StormChoices *choices, Error *error) {
    const StormTables *rows = tables.rows;
    if (!read_course(tables, setup, &choices->course, error) ||
        !read_wave(rows, setup, choices, error))
        return false;
    int usual = course_terms(rows, choices->course)->ship;
    if (usual == NO_ROW) usual = rows->rules.first_ship;
    choices->ships = (RowList){{usual}, 1};
    return !*setup_get(setup, "ship") ||
           setup_get_rows(setup, "ship", tables, "ships", usual == NO_ROW ? 0 : usual,
                          &choices->ships, error);
}

static void write_choices(Tables tables, const StormChoices *choices, Setup *setup, Arena *arena) {
    const StormTables *rows = tables.rows;
    setup_set(setup, arena, "mode", rows->modes.rows[choices->course.mode].id);
    if (choices->course.level != NO_ROW)
        setup_set(setup, arena, "level", rows->levels.rows[choices->course.level].id);
    else if (choices->wave > 0)
        setup_set(setup, arena, "wave", short_string("%d", choices->wave).text);
    if (choices->ships.rows[0] != NO_ROW)
        setup_set_rows(setup, arena, "ship", tables, "ships", choices->ships);
}

/* The date alone decides the daily run's seed, level and ship, and nothing is locked. */
static bool resolve_daily(Tables tables, Setup *setup, Arena *arena, Error *error) {
    const StormTables *rows = tables.rows;
    Setup daily;
    Random random;
    if (!daily_begin(setup, &daily, &random, error)) return false;
    if (campaign_of(rows) == NO_ROW || rows->levels.count == 0)
        return fail(error, "the daily run is one of the campaign's levels, and there are none");
    StormChoices choices = {{campaign_of(rows), random_below(&random, rows->levels.count)},
                            .ships = {{NO_ROW}, 1}};
    if (rows->ships.count) choices.ships.rows[0] = random_below(&random, rows->ships.count);
    const int own_ship = course_terms(rows, choices.course)->ship;
    if (own_ship != NO_ROW) choices.ships.rows[0] = own_ship;
    write_choices(tables, &choices, &daily, arena);
    setup_set(&daily, arena, "daily", setup_get(setup, "daily"));
    return setup_impose(setup, setup, &daily, "the daily run", error);
}

bool storm_resolve_setup(Tables tables, Setup *setup, Arena *arena, Error *error) {
    if (*setup_get(setup, "daily")) return resolve_daily(tables, setup, arena, error);
    StormChoices choices = {0};
    if (!read_choices(tables, setup, &choices, error)) return false;
    write_choices(tables, &choices, setup, arena);
    return true;
}

StormChoices storm_choices(Tables tables, const Setup *setup) {
    StormChoices choices = {0};
    Error ignored;
    read_choices(tables, setup, &choices, &ignored);
    return choices;
}
