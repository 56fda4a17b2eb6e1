#include "progress/tide/career_pilot.h"

#include <stdlib.h>

#include "base/memory.h"
#include "progress/tide/earnings.h"
#include "progress/tide/unlocks.h"

static const char *const LOCKABLE_TABLES[LOCKABLE_COUNT] = {"heroes", "weapons", "charms", "relics",
                                                            "stages", "dangers", NULL};

typedef struct CareerPilot {
    Profile profile;
    Progress progress;
    Earnings earnings;
    int runs;
    int *tries;                       /* For each feat, how many runs have been played for it. */
    int64_t *hero_runs, *stage_kills; /* How much each has been played. */
    const char **unlocks;
    Arena arena;
} CareerPilot;

static void *create(Tables tables) {
    const TideTables *rows = tables.rows;
    CareerPilot *pilot = NEW(CareerPilot);
    pilot->progress = (Progress){&pilot->profile, rows};
    pilot->tries = ARENA_ARRAY(&pilot->arena, int, rows->feats.count);
    pilot->hero_runs = ARENA_ARRAY(&pilot->arena, int64_t, rows->heroes.count);
    pilot->stage_kills = ARENA_ARRAY(&pilot->arena, int64_t, rows->stages.count);
    pilot->unlocks = ARENA_ARRAY(&pilot->arena, const char *, LOCKABLE_COUNT * rows->feats.count);
    return pilot;
}

static void destroy(void *state) {
    CareerPilot *pilot = state;
    profile_release(&pilot->profile);
    arena_release(&pilot->arena);
    free(pilot);
}

static bool buy_cheapest(Progress progress) {
    int cheapest = NO_ROW;
    int64_t least = INT64_MAX;
    for (int row = 0; row < progress.tables->shop.count; row++) {
        const ShopRow *upgrade = &progress.tables->shop.rows[row];
        const int level = progress_shop_level(progress, row);
        if (level == upgrade->max_level || shop_price(upgrade, level) >= least) continue;
        least = shop_price(upgrade, level);
        cheapest = row;
    }
    return cheapest != NO_ROW && progress_buy(progress, cheapest);
}

static bool unlocks_anything(const FeatRow *feat) {
    for (Lockable kind = 0; kind < LOCKABLE_COUNT; kind++)
        if (feat_unlocks(feat, kind) != NO_ROW) return true;
    return false;
}

/* Returns the stage on which the foe is met, or NO_ROW. */
static int stage_of_foe(const TideTables *tables, int foe) {
    for (int row = 0; row < tables->stages.count; row++)
        if (tables->stages.rows[row].boss == foe) return row;
    for (int row = 0; row < tables->waves.count; row++)
        if (weights_value(tables->waves.rows[row].foes, foe) > 0)
            return tables->waves.rows[row].stage;
    return NO_ROW;
}

static int stage_for(const TideTables *tables, const FeatRow *feat) {
    return feat->stage == NO_ROW && feat->foe != NO_ROW ? stage_of_foe(tables, feat->foe)
                                                        : feat->stage;
}

static bool is_within_reach(Progress progress, int row) {
    const FeatRow *feat = &progress.tables->feats.rows[row];
    const int stage = stage_for(progress.tables, feat);
    return !progress_has_feat(progress, row) && !feat_is_secret(feat) &&
           progress_feat_in_the_way(progress, row) == NO_ROW &&
           (stage == NO_ROW || progress_locking_feat(progress, LOCKABLE_STAGE, stage) == NO_ROW);
}

/* Chooses the feat that is nearest to done. One that a single run can earn counts as at least half
 * done, and each failed try lowers a feat's rank. */
static int choose_feat(const CareerPilot *pilot) {
    const Progress progress = pilot->progress;
    int chosen = NO_ROW;
    double best = 0;
    for (int row = 0; row < progress.tables->feats.count; row++) {
        const FeatRow *feat = &progress.tables->feats.rows[row];
        if (!unlocks_anything(feat) || !is_within_reach(progress, row)) continue;
        const double appeal = fmax(progress_feat_share(progress, row), feat->total ? 0.1 : 0.5) /
                              (1 + pilot->tries[row]);
        if (appeal <= best) continue;
        best = appeal;
        chosen = row;
    }
    return chosen;
}

/* Returns the unlocked row that has been played least, or NO_ROW. */
static int least_played(Progress progress, Lockable kind, const int64_t *played, int count) {
    int chosen = NO_ROW;
    for (int row = 0; row < count; row++)
        if (progress_locking_feat(progress, kind, row) == NO_ROW &&
            (chosen == NO_ROW || played[row] < played[chosen]))
            chosen = row;
    return chosen;
}

static void choose_row(const CareerPilot *pilot, Setup *setup, Arena *arena, const char *option,
                       const char *table, int row) {
    if (row != NO_ROW)
        setup_set(setup, arena, option,
                  table_row_id(TIDE_SCHEMA.desc, pilot->progress.tables, table, row));
}

/* Whatever the feat leaves open goes to the hero with the fewest runs, and the stage with the
 * fewest kills. So the stages that take longest to simulate are played least. */
static void set_options(const CareerPilot *pilot, const FeatRow *feat, Setup *setup, Arena *arena) {
    const Progress progress = pilot->progress;
    const TideTables *tables = progress.tables;
    int hero = feat ? feat->hero : NO_ROW, stage = feat ? stage_for(tables, feat) : NO_ROW;
    if (hero == NO_ROW)
        hero = least_played(progress, LOCKABLE_HERO, pilot->hero_runs, tables->heroes.count);
    if (stage == NO_ROW)
        stage = least_played(progress, LOCKABLE_STAGE, pilot->stage_kills, tables->stages.count);
    choose_row(pilot, setup, arena, "hero", "heroes", hero);
    choose_row(pilot, setup, arena, "stage", "stages", stage);
    choose_row(pilot, setup, arena, "danger", "dangers", feat ? feat->danger : NO_ROW);
    progress_add_to_setup(progress, setup, arena);
}

static const char *family_for(const TideTables *tables, const FeatRow *feat) {
    if (feat->family != NO_ROW) return tables->families.rows[feat->family].id;
    const Tags tags = feat->weapon == NO_ROW ? (Tags){0} : tables->weapons.rows[feat->weapon].tags;
    return tags.count ? tags.rows[0].name : "";
}

static const char *plan(void *state, Setup *setup, Arena *arena) {
    CareerPilot *pilot = state;
    const TideTables *tables = pilot->progress.tables;
    while (buy_cheapest(pilot->progress)) {
    }
    kv_store_remove_prefix(&pilot->profile.progress,
                           profile_run_prefix(pilot->earnings.run_id.text).text, NULL, NULL);
    pilot->earnings =
        earnings_begin(pilot->progress, short_string("%d", ++pilot->runs).text, &pilot->arena);
    const int row = choose_feat(pilot);
    const FeatRow *feat = row == NO_ROW ? NULL : &tables->feats.rows[row];
    if (feat) pilot->tries[row]++;
    if (feat && feat->challenge != NO_ROW)
        choose_row(pilot, setup, arena, "challenge", "challenges", feat->challenge);
    else
        set_options(pilot, feat, setup, arena);
    return feat ? family_for(tables, feat) : "";
}

static void follow(void *state, const void *snapshot, bool has_ended) {
    CareerPilot *pilot = state;
    const TideSnapshot *seen = snapshot;
    if (!has_ended) {
        earnings_collect(&pilot->earnings, seen, 1);
        return;
    }
    earnings_collect_final(&pilot->earnings, seen, 1);
    pilot->hero_runs[seen->heroes[0].hand.hero]++;
    pilot->stage_kills[seen->stage] += seen->status.kills;
}

static int count_locked(Progress progress) {
    static const Lockable KINDS[] = {LOCKABLE_HERO, LOCKABLE_WEAPON, LOCKABLE_RELIC,
                                     LOCKABLE_STAGE};
    int count = 0;
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        for (int row = 0;
             row < table_row_count(TIDE_SCHEMA.desc, progress.tables, LOCKABLE_TABLES[KINDS[i]]);
             row++)
            count += progress_locking_feat(progress, KINDS[i], row) != NO_ROW;
    return count;
}

static double share_bought(Progress progress) {
    double bought = 0, levels = 0;
    for (int row = 0; row < progress.tables->shop.count; row++) {
        bought += progress_shop_level(progress, row);
        levels += progress.tables->shop.rows[row].max_level;
    }
    return levels > 0 ? bought / levels : 1;
}

static CareerStanding standing(void *state) {
    CareerPilot *pilot = state;
    const TideTables *tables = pilot->progress.tables;
    int count = 0;
    for (int i = 0; i < pilot->earnings.feat_count; i++)
        for (Lockable kind = 0; kind < LOCKABLE_COUNT; kind++) {
            const int row = feat_unlocks(&tables->feats.rows[pilot->earnings.feats[i]], kind);
            if (row != NO_ROW)
                pilot->unlocks[count++] =
                    kind == LOCKABLE_ENDLESS
                        ? "endless"
                        : table_row_id(TIDE_SCHEMA.desc, tables, LOCKABLE_TABLES[kind], row);
        }
    return (CareerStanding){count_locked(pilot->progress), share_bought(pilot->progress),
                            pilot->unlocks, count};
}

const CareerPilotType TIDE_CAREER_PILOT = {create, destroy, plan, follow, standing};
