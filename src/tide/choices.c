#include "tide/choices.h"
#include "sim/daily.h"

const GameOption TIDE_OPTIONS[] = {
    {"hero", "ID", "the hero; for a party, ids between commas", OPTION_ROWS, .table = "heroes"},
    {"stage", "ID", "the stage", OPTION_ROWS, .table = "stages"},
    {"danger", "N", "the danger level, from 0", OPTION_ROWS, .table = "dangers"},
    {"endless", NULL, "go on past the last boss", .kind = OPTION_FLAG},
    {DAILY_OPTION},
    {"shop", "LEVELS", "upgrades: none, half, full, or as in might:2,armour", OPTION_LEVELS,
     .table = "shop"},
    {"locked", "FEATS", "feats whose weapons, charms and relics are not offered", OPTION_LEVELS,
     .table = "feats"},
    {"relic", "ID", "start with this relic, in place of the first relic draft", OPTION_ROWS,
     "relics", .is_late = true},
    {"challenge", "ID", "a challenge, which sets all the other options", OPTION_ROWS, "challenges",
     .is_late = true},
    {"no-relics", NULL, "leave out the relic drafts", OPTION_FLAG, .is_late = true},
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

static bool read_flag(const Setup *setup, const char *name, bool *flag, Error *error) {
    const char *value = setup_get(setup, name);
    *flag = *value;
    return !*value || strcmp(value, "1") == 0 || fail(error, "%s is 1, or is not set", name);
}

static bool read_choices(Tables tables, const Setup *setup, Choices *choices, Error *error) {
    const TideTables *rows = tables.rows;
    return read_flag(setup, "endless", &choices->endless, error) &&
           read_flag(setup, "no-relics", &choices->no_relics, error) &&
           read_shop(tables, setup, &choices->shop, error) &&
           setup_get_row(setup, "relic", tables, "relics", NO_ROW, &choices->relic, error) &&
           setup_get_row(setup, "challenge", tables, "challenges", NO_ROW, &choices->challenge,
                         error) &&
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

/* Replaces the setup with `fixed`. Fails if it has an option that differs. `subject` says what kind
 * of run it is. Anyone may refuse relics, so that option stays. */
static bool impose(Tables tables, Setup *fixed, const char *subject, Setup *setup, Arena *arena,
                   Error *error) {
    /* Parse the given options and write them back, so that both sides are in canonical form and can
     * be compared as strings. */
    Setup given = *setup;
    Choices choices;
    if (!read_choices(tables, setup, &choices, error)) return false;
    write_choices(tables, &choices, &given, arena);
    if (choices.no_relics) setup_set(fixed, arena, "no-relics", "1");
    return setup_impose(setup, &given, fixed, subject, error);
}

/* A challenge decides all but the seed and the number of players, and nothing is locked. */
static bool resolve_challenge(Tables tables, int row, Setup *setup, Arena *arena, Error *error) {
    const TideTables *rows = tables.rows;
    const ChallengeRow *challenge = &rows->challenges.rows[row];
    Setup fixed = *setup;
    fixed.option_count = 0;
    Choices choices = choices_read(tables, &fixed);
    if (challenge->hero != NO_ROW) choices.heroes = (RowList){{challenge->hero}, 1};
    if (challenge->stage != NO_ROW) choices.stage = challenge->stage;
    if (challenge->danger != NO_ROW) choices.danger = challenge->danger;
    choices.shop = share_of_shop(rows, challenge->shop);
    write_choices(tables, &choices, &fixed, arena);
    setup_set(&fixed, arena, "challenge", challenge->id);
    return impose(tables, &fixed, "a challenge", setup, arena, error);
}

/* The date alone decides the daily run's seed and options, and nothing is locked. */
static bool resolve_daily(Tables tables, Setup *setup, Arena *arena, Error *error) {
    const TideTables *rows = tables.rows;
    Setup daily;
    Random random;
    if (!daily_begin(setup, &daily, &random, error)) return false;
    Choices choices = {.heroes.count = setup->players, .danger = rows->dangers.count ? 0 : NO_ROW};
    choices.stage = random_below(&random, rows->stages.count);
    for (int player = 0; player < setup->players; player++)
        choices.heroes.rows[player] = random_below(&random, rows->heroes.count);
    choices.shop = share_of_shop(rows, rows->rules.daily_shop);
    write_choices(tables, &choices, &daily, arena);
    setup_set(&daily, arena, "daily", setup_get(setup, "daily"));
    return impose(tables, &daily, "the daily run", setup, arena, error);
}

bool tide_resolve_setup(Tables tables, Setup *setup, Arena *arena, Error *error) {
    if (*setup_get(setup, "daily")) return resolve_daily(tables, setup, arena, error);
    Choices choices = {0};
    if (!read_choices(tables, setup, &choices, error)) return false;
    if (choices.challenge != NO_ROW)
        return resolve_challenge(tables, choices.challenge, setup, arena, error);
    write_choices(tables, &choices, setup, arena);
    return true;
}

Choices choices_read(Tables tables, const Setup *setup) {
    Choices choices = {0};
    Error ignored;
    read_choices(tables, setup, &choices, &ignored);
    return choices;
}

Hand choices_hand(const TideTables *tables, const Choices *choices, int player) {
    Hand hand = hand_starting(tables, choices->heroes.rows[player]);
    bonus_add_plain(&hand.bonuses, &tables->stages.rows[choices->stage].stats, 1);
    if (choices->danger != NO_ROW)
        bonus_add_plain(&hand.bonuses, &tables->dangers.rows[choices->danger].stats, 1);
    if (choices->challenge != NO_ROW)
        bonus_add_plain(&hand.bonuses, &tables->challenges.rows[choices->challenge].stats, 1);
    for (int i = 0; i < tables->shop.count; i++)
        bonus_add_plain(&hand.bonuses, &tables->shop.rows[i].stats, choices->shop.of_row[i]);
    if (choices->relic != NO_ROW && !slots_level(&hand.relics, choices->relic))
        slots_put(&hand.relics, choices->relic, 1);
    return hand;
}

/* The first pass locks the rewards of the locked feats. The second unlocks the rewards of all other
 * feats, since any one of the feats that unlock an item is enough. */
static void ban_locked_items(const TideTables *tables, const Choices *choices, uint8_t *bans) {
    for (int locked = 1; locked >= 0; locked--)
        for (int i = 0; i < tables->feats.count; i++) {
            const FeatRow *feat = &tables->feats.rows[i];
            if (choices->locked_feats.of_row[i] != locked) continue;
            const Offer items[] = {{OFFER_WEAPON, feat->unlocks.weapon},
                                   {OFFER_CHARM, feat->unlocks.charm},
                                   {OFFER_RELIC, feat->unlocks.relic}};
            for (int j = 0; j < COUNT_OF(items); j++)
                if (items[j].row != NO_ROW)
                    bans[item_of(tables, items[j])] = locked ? BAN_LOCKED : BAN_NONE;
        }
}

void choices_ban_items(const TideTables *tables, const Choices *choices, uint8_t *bans) {
    ban_locked_items(tables, choices, bans);
    const int family =
        choices->challenge == NO_ROW ? NO_ROW : tables->challenges.rows[choices->challenge].family;
    for (int row = 0; family != NO_ROW && row < tables->weapons.count; row++)
        if (!tags_have(tables->weapons.rows[row].tags, family_tag(&tables->families.rows[family])))
            bans[item_of(tables, (Offer){OFFER_WEAPON, row})] = BAN_LOCKED;
}
