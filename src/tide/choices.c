#include "tide/choices.h"

#include "tide/heroes/draft.h"

const GameOption TIDE_OPTIONS[] = {
    {"hero", "ID", "the hero; for a party, ids between commas", OPTION_ROWS, "heroes"},
    {"stage", "ID", "the stage", OPTION_ROWS, "stages"},
    {"danger", "N", "the danger level, from 0", OPTION_ROWS, "dangers"},
    {"endless", NULL, "go on past the last boss", OPTION_FLAG, NULL},
    {"daily", NULL, "today's run by UTC, the same for everyone", OPTION_TODAY, NULL},
    {"shop", "LEVELS", "upgrades: none, half, full, or as in might:2,armour", OPTION_LEVELS,
     "shop"},
    {"locked", "FEATS", "feats whose weapons and charms are not offered", OPTION_LEVELS, "feats"},
    {0},
};

/* Returns that share of each upgrade's top level, rounded down. */
static LevelList share_of_shop(const TideTables *tables, float share) {
    LevelList shop = {0};
    for (int row = 0; row < tables->shop.count; row++)
        shop.of_row[row] = (uint8_t)floor_i((float)tables->shop.rows[row].max_level * share);
    return shop;
}

/* "half" is written back as a list of levels. If a mod has an upgrade of that id, it means that. */
static bool read_shop(Tables tables, const Setup *setup, LevelList *shop, Error *error) {
    if (strcmp(setup_get(setup, "shop"), "half") != 0 ||
        table_find(tables.schema->desc, tables.rows, "shop", "half") != NO_ROW)
        return setup_get_levels(setup, "shop", tables, "shop", shop, error);
    *shop = share_of_shop(tables.rows, 0.5f);
    return true;
}

static bool read_choices(Tables tables, const Setup *setup, Choices *choices, Error *error) {
    const TideTables *rows = tables.rows;
    const char *endless = setup_get(setup, "endless");
    choices->endless = *endless;
    if (*endless && strcmp(endless, "1") != 0) return fail(error, "endless is 1, or is not set");
    return read_shop(tables, setup, &choices->shop, error) &&
           setup_get_levels(setup, "locked", tables, "feats", &choices->locked_feats, error) &&
           setup_get_rows(setup, "hero", tables, "heroes",
                          row_or_first(tables, "heroes", rows->rules.first_hero), &choices->heroes,
                          error) &&
           setup_get_row(setup, "stage", tables, "stages",
                         row_or_first(tables, "stages", rows->rules.first_stage), &choices->stage,
                         error) &&
           setup_get_row(setup, "danger", tables, "dangers", rows->dangers.count ? 0 : NO_ROW,
                         &choices->danger, error);
}

static void write_choices(Tables tables, const Choices *choices, Setup *setup, Arena *arena) {
    const TideTables *rows = tables.rows;
    RowList heroes = {.count = setup->players};
    for (int player = 0; player < setup->players; player++)
        heroes.rows[player] = row_list_for(choices->heroes, player);
    setup_set_rows(setup, arena, "hero", tables, "heroes", heroes);
    setup_set(setup, arena, "stage", rows->stages.rows[choices->stage].id);
    if (choices->danger != NO_ROW)
        setup_set(setup, arena, "danger", rows->dangers.rows[choices->danger].id);
    setup_set_levels(setup, arena, "shop", tables, "shop", &choices->shop);
    setup_set_levels(setup, arena, "locked", tables, "feats", &choices->locked_feats);
}

/* The date alone decides the daily run's seed and options, and nothing is locked. Fails if the
 * setup has an option that differs from the day's. */
static bool resolve_daily(Tables tables, Setup *setup, Arena *arena, Error *error) {
    const TideTables *rows = tables.rows;
    const char *day = setup_get(setup, "daily");
    uint64_t date;
    if (!text_to_uint(day, &date) || strlen(day) != 8)
        return fail(error, "the daily run takes a date as YYYYMMDD");
    Random random = random_stream(date, "daily");
    Setup daily = *setup;
    daily.seed = random_bits(&random) & UINT32_MAX;
    daily.option_count = 0;
    Choices choices = {.heroes.count = setup->players, .danger = rows->dangers.count ? 0 : NO_ROW};
    choices.stage = random_below(&random, rows->stages.count);
    for (int player = 0; player < setup->players; player++)
        choices.heroes.rows[player] = random_below(&random, rows->heroes.count);
    choices.shop = share_of_shop(rows, rows->rules.daily_shop);
    write_choices(tables, &choices, &daily, arena);
    setup_set(&daily, arena, "daily", day);

    /* Parse the given options and write them back, so that both sides are in canonical form and can
     * be compared as strings. */
    Setup given = *setup;
    if (!read_choices(tables, setup, &choices, error)) return false;
    write_choices(tables, &choices, &given, arena);
    for (const SetupOption *option = setup->options; option < setup->options + setup->option_count;
         option++)
        if (strcmp(setup_get(&given, option->name), setup_get(&daily, option->name)) != 0)
            return fail(error, "the daily run is the same for everyone, so it takes no --%s",
                        option->name);
    *setup = daily;
    return true;
}

bool tide_resolve_setup(Tables tables, Setup *setup, Arena *arena, Error *error) {
    if (*setup_get(setup, "daily")) return resolve_daily(tables, setup, arena, error);
    Choices choices = {0};
    if (!read_choices(tables, setup, &choices, error)) return false;
    write_choices(tables, &choices, setup, arena);
    return true;
}

void choices_read(Choices *choices, Tables tables, const Setup *setup) {
    Error ignored;
    read_choices(tables, setup, choices, &ignored);
}

Stats choices_bonuses(const TideTables *tables, const Choices *choices) {
    Stats bonuses = {{0}};
    bonus_add_plain(&bonuses, &tables->stages.rows[choices->stage].stats, 1);
    if (choices->danger != NO_ROW)
        bonus_add_plain(&bonuses, &tables->dangers.rows[choices->danger].stats, 1);
    for (int i = 0; i < tables->shop.count; i++)
        bonus_add_plain(&bonuses, &tables->shop.rows[i].stats, choices->shop.of_row[i]);
    return bonuses;
}

/* The first pass locks the rewards of the locked feats. The second unlocks the rewards of all other
 * feats, since any one of the feats that unlock an item is enough. */
void choices_ban_locked_items(const TideTables *tables, const Choices *choices, uint8_t *bans) {
    for (int locked = 1; locked >= 0; locked--)
        for (int i = 0; i < tables->feats.count; i++) {
            const FeatRow *feat = &tables->feats.rows[i];
            if (choices->locked_feats.of_row[i] != locked) continue;
            const Offer items[] = {{OFFER_WEAPON, feat->unlocks.weapon},
                                   {OFFER_CHARM, feat->unlocks.charm}};
            for (int j = 0; j < COUNT_OF(items); j++)
                if (items[j].row != NO_ROW)
                    bans[item_of(tables, items[j])] = locked ? BAN_LOCKED : BAN_NONE;
        }
}
