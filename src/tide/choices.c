#include "tide/choices.h"

#include "tide/draft.h"

const GameOption TIDE_OPTIONS[] = {
    {"hero", "ID", "the hero; for a party, ids between commas", OPTION_ROWS, "heroes"},
    {"stage", "ID", "the stage", OPTION_ROWS, "stages"},
    {"danger", "N", "the danger level, from 0", OPTION_ROWS, "dangers"},
    {"endless", NULL, "go on past the last boss", OPTION_FLAG, NULL},
    {"daily", NULL, "today's run by UTC, the same for everyone", OPTION_TODAY, NULL},
    {"shop", "LEVELS", "upgrades: none, full, or as in might:2,armour", OPTION_LEVELS, "shop"},
    {"locked", "FEATS", "feats whose weapons and charms are not offered", OPTION_LEVELS, "feats"},
    {0},
};

/* `hero` lists one id per player, between commas. The last one goes for the remaining players. */
static bool read_heroes(Tables tables, const Setup *setup, int *rows, Error *error) {
    const char *heroes = setup_get(setup, "hero");
    for (int player = 0; player < setup->players; player++) {
        const size_t length = strcspn(heroes, ",");
        if (!setup_find_row(tables, "heroes", words("%.*s", (int)length, heroes).text,
                            ((const TideTables *)tables.rows)->rules.first_hero, &rows[player],
                            error))
            return false;
        if (heroes[length] && player == setup->players - 1)
            return fail(error, "there are more heroes than players");
        if (heroes[length]) heroes += length + 1;
    }
    return true;
}

static bool read_choices(Tables tables, const Setup *setup, Choices *choices, Error *error) {
    const TideTables *rows = tables.rows;
    const char *danger = setup_get(setup, "danger"), *endless = setup_get(setup, "endless");
    choices->danger = NO_ROW;
    choices->endless = *endless;
    if (*endless && strcmp(endless, "1") != 0) return fail(error, "endless is 1, or is not set");
    return read_heroes(tables, setup, choices->heroes, error) &&
           setup_find_row(tables, "stages", setup_get(setup, "stage"), rows->rules.first_stage,
                          &choices->stage, error) &&
           ((!*danger && !rows->dangers.count) ||
            setup_find_row(tables, "dangers", danger, "", &choices->danger, error));
}

static bool write_choices(const TideTables *rows, const Choices *choices, Setup *setup,
                          Error *error) {
    Bytes heroes = {0};
    for (int player = 0; player < setup->players; player++)
        bytes_print(&heroes, "%s%s", player ? "," : "",
                    rows->heroes.rows[choices->heroes[player]].id);
    return setup_set_list(setup, "hero", &heroes, error) &&
           setup_set(setup, "stage", rows->stages.rows[choices->stage].id, error) &&
           (choices->danger == NO_ROW ||
            setup_set(setup, "danger", rows->dangers.rows[choices->danger].id, error)) &&
           (*setup_get(setup, "shop") || setup_set(setup, "shop", "none", error)) &&
           (*setup_get(setup, "locked") || setup_set(setup, "locked", "none", error));
}

/* The day decides everything, with nothing locked. Any other choice must agree with it. */
static bool settle_daily(Tables tables, Setup *setup, Error *error) {
    const TideTables *rows = tables.rows;
    const char *day = setup_get(setup, "daily");
    uint64_t date;
    if (!text_to_uint(day, &date) || strlen(day) != 8)
        return fail(error, "the daily run takes a date as YYYYMMDD");
    Random random = random_stream(date, "daily");
    Setup daily = {.seed = random_bits(&random) & UINT32_MAX,
                   .players = setup->players,
                   .rules_version = setup->rules_version,
                   .practice = setup->practice};
    Choices choices = {.danger = rows->dangers.count ? 0 : NO_ROW};
    choices.stage = random_below(&random, rows->stages.count);
    for (int player = 0; player < setup->players; player++)
        choices.heroes[player] = random_below(&random, rows->heroes.count);
    Bytes shop = {0};
    for (int row = 0; row < rows->shop.count; row++)
        setup_put_level(&shop, rows->shop.rows[row].id,
                        floor_i((float)rows->shop.rows[row].max_level * rows->rules.daily_shop));
    if (!setup_set_list(&daily, "shop", &shop, error) ||
        !write_choices(rows, &choices, &daily, error) || !setup_set(&daily, "daily", day, error))
        return false;
    for (const SetupOption *option = setup->options; option < setup->options + setup->option_count;
         option++)
        if (strcmp(option->value, setup_get(&daily, option->name)) != 0)
            return fail(error, "the daily run is the same for everyone, so it takes no --%s",
                        option->name);
    *setup = daily;
    return true;
}

bool tide_settle(Tables tables, Setup *setup, Error *error) {
    if (!setup_tidy_levels(tables, "shop", setup, "shop", error) ||
        !setup_tidy_levels(tables, "feats", setup, "locked", error))
        return false;
    if (*setup_get(setup, "daily")) return settle_daily(tables, setup, error);
    Choices choices = {0};
    return read_choices(tables, setup, &choices, error) &&
           write_choices(tables.rows, &choices, setup, error);
}

Choices choices_of(Tables tables, const Setup *setup) {
    Choices choices = {0};
    Error never;
    read_choices(tables, setup, &choices, &never);
    return choices;
}

Stats choices_boons(const TideTables *tables, const Setup *setup, const Choices *choices) {
    Stats boons = tables->stages.rows[choices->stage].stats;
    if (choices->danger != NO_ROW)
        stats_add(&boons, &tables->dangers.rows[choices->danger].stats, 1);
    for (int i = 0; i < tables->shop.count; i++) {
        const ShopRow *row = &tables->shop.rows[i];
        stats_add(&boons, &row->stats,
                  setup_level(setup_get(setup, "shop"), row->id, row->max_level));
    }
    return boons;
}

/* First locks what the locked feats would unlock, and then opens what any other feat has. */
void choices_bar_items(const TideTables *tables, const Setup *setup, uint8_t *bars) {
    for (int locked = 1; locked >= 0; locked--)
        for (int i = 0; i < tables->feats.count; i++) {
            const FeatRow *feat = &tables->feats.rows[i];
            if (setup_level(setup_get(setup, "locked"), feat->id, 1) != locked) continue;
            const Offer items[] = {{OFFER_WEAPON, feat->unlocks.weapon},
                                   {OFFER_CHARM, feat->unlocks.charm}};
            for (int j = 0; j < COUNT_OF(items); j++)
                if (items[j].row != NO_ROW)
                    bars[item_of(tables, items[j])] = locked ? BAR_LOCKED : BAR_NONE;
        }
}
