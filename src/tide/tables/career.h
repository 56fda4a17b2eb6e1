/* Row types for progression between runs: danger levels, shop upgrades, feats and challenges. The
 * help text in career.c documents each field. */
#pragma once

#include "tide/tables/stats.h"

typedef struct DangerRow {
    const char *id, *name, *description, *rule, *icon;
    int order;
    float health, speed, damage, rate, score;
    Tags tags;
    Bonus stats;
    Triggers triggers;
} DangerRow;

typedef struct ShopRow {
    const char *id, *name, *description, *icon;
    int order, max_level, price, price_step;
    Tags tags;
    Bonus stats;
} ShopRow;

typedef enum Measure {
    MEASURE_SECONDS,
    MEASURE_LEVEL,
    MEASURE_KILLS,
    MEASURE_COINS,
    MEASURE_WINS,
    MEASURE_EVOLUTIONS,
    MEASURE_ITEM_LEVEL,
    MEASURE_DAMAGE,
    MEASURE_PICKUPS,
    MEASURE_CHESTS,
    MEASURE_BLESSINGS,
    MEASURE_PROPS,
    MEASURE_PEAK_FOES,
    MEASURE_UNHURT,
    MEASURE_BIGGEST_BLOW,
    MEASURE_RUNS,
} Measure;

typedef struct Rewards {
    int hero, weapon, charm, relic, stage, danger, coins;
    bool endless;
} Rewards;

typedef struct FeatRow {
    const char *id, *name, *description, *hint, *icon;
    int order;
    Measure measure;
    double goal;
    bool total;
    int hero, stage, danger, challenge, family, weapon, charm, foe, pickup;
    Number condition;
    Rewards unlocks;
} FeatRow;

typedef struct ChallengeRow {
    const char *id;
    int order;
    int hero, stage, danger, family;
    float shop;
    Tags tags;
    Bonus stats;
    Triggers triggers;
} ChallengeRow;

extern const StructDesc DANGER_DESC, SHOP_DESC, FEAT_DESC, CHALLENGE_DESC;

static inline bool feat_is_secret(const FeatRow *feat) {
    return *feat->hint;
}

/* Whether it unlocks something that drafts offer. */
static inline bool feat_unlocks_item(const FeatRow *feat) {
    return feat->unlocks.weapon != NO_ROW || feat->unlocks.charm != NO_ROW ||
           feat->unlocks.relic != NO_ROW;
}

/* The price of going from `level` to the next. */
static inline int64_t shop_price(const ShopRow *row, int level) {
    return row->price + (int64_t)row->price_step * level;
}
