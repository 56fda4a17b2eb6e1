#include "tide/tables/career.h"

#include "tide/tables/facts.h"

static const Field DANGER_FIELDS[] = {
    {SHOWN(DangerRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(DangerRow, description, TEXT), .help = "One line about what it changes."},
    {SHOWN(DangerRow, rule, TEXT),
     .help = "One line about the rule that it adds to those of the levels before it."},
    {ASSET(DangerRow, icon, "sprites"), .help = "Its badge."},
    {ORDER(DangerRow)},
    {NUMBER(DangerRow, health, 0.01, 1000, 1), .help = "What foes' health is multiplied by."},
    {NUMBER(DangerRow, speed, 0, 10, 1), .help = "What their speed is multiplied by."},
    {NUMBER(DangerRow, damage, 0, 1000, 1), .help = "What their damage is multiplied by."},
    {NUMBER(DangerRow, rate, 0, 100, 1), .help = "What each wave's rate is multiplied by."},
    {NUMBER(DangerRow, score, 0, 1000, 1), .help = "What the score is multiplied by."},
    {TAGS(DangerRow)},
    {STATS(DangerRow, STATS_DESC, WORLD_KNOWS), .help = "What it adds to every hero's stats."},
    {TRIGGERS(DangerRow, TIDE_TRIGGER_DESC, WORLD_KNOWS, ALL_EVENTS)},
};

static const Field SHOP_FIELDS[] = {
    {SHOWN(ShopRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(ShopRow, description, TEXT), .help = "One line about it."},
    {ASSET(ShopRow, icon, "sprites"), .help = "Its sprite."},
    {ORDER(ShopRow)},
    {INTEGER(ShopRow, max_level, 1, 99, 5), .help = "How many times it can be bought."},
    {INTEGER(ShopRow, price, 0, 1e9, 100), .unit = "coins",
     .help = "The price of the first level."},
    {INTEGER(ShopRow, price_step, 0, 1e9, 100), .unit = "coins",
     .help = "How much dearer each further level is.",
     WHEN("max_level is above 1, or price_step is 0")},
    {TAGS(ShopRow)},
    {STATS(ShopRow, STATS_DESC, WORLD_KNOWS | KNOWS_LEVEL),
     .help = "What each level adds to every hero's stats."},
};

static const Field REWARD_FIELDS[] = {
    {REFERENCE(Rewards, hero, "heroes"), .help = "A hero who cannot be chosen until then."},
    {REFERENCE(Rewards, weapon, "weapons"), .help = "A weapon that is not offered until then.",
     WHEN(WEAPON_IS_OFFERED)},
    {REFERENCE(Rewards, charm, "charms"), .help = "A charm that is not offered until then.",
     WHEN(CHARM_IS_OFFERED)},
    {REFERENCE(Rewards, relic, "relics"), .help = "A relic that is not offered until then."},
    {REFERENCE(Rewards, stage, "stages"), .help = "A stage that cannot be chosen until then."},
    {REFERENCE(Rewards, danger, "dangers"), .help = "A danger that cannot be chosen until then."},
    {FIELD(Rewards, endless, FLAG), .help = "Whether it opens the endless option."},
    {INTEGER(Rewards, coins, 0, 1e9, 0), .help = "Coins, paid once."},
};
static const StructDesc REWARDS_DESC = STRUCT_DESC(Rewards, REWARD_FIELDS);

static const char *const MEASURES[] = {
    "seconds",    "level",  "kills",        "coins",  "wins",      "evolutions",
    "item_level", "damage", "pickups",      "chests", "blessings", "props",
    "peak_foes",  "unhurt", "biggest_blow", "runs",   NULL};

static const Field FEAT_FIELDS[] = {
    {SHOWN(FeatRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(FeatRow, description, TEXT), .help = "One line that says what to do."},
    {SHOWN(FeatRow, hint, TEXT),
     .help = "With a hint, the feat is a secret: players see only this until they earn it."},
    {ASSET(FeatRow, icon, "sprites"), .help = "The sprite on its medal."},
    {ORDER(FeatRow)},
    {FIELD(FeatRow, measure, CHOICE), .choices = MEASURES, .required = true,
     .help = "What is counted. \"unhurt\" is the longest time without taking damage, in seconds. "
             "Each run counts as one of \"runs\"."},
    {FIELD(FeatRow, goal, DOUBLE), RANGE(0, 1e15), .default_value = 1,
     .help = "The count that earns it."},
    {FIELD(FeatRow, total, FLAG),
     .help = "Whether the count adds up over all runs, or is the best of one."},
    {REFERENCE(FeatRow, hero, "heroes"), .help = "Only runs with this hero count."},
    {REFERENCE(FeatRow, stage, "stages"), .help = "Only runs on this stage count."},
    {REFERENCE(FeatRow, danger, "dangers"),
     .help = "Only runs at this danger, or one later in order, count."},
    {REFERENCE(FeatRow, challenge, "challenges"), .essential = true,
     .help = "Only runs of this challenge count. Those count for no other feat."},
    {REFERENCE(FeatRow, family, "families"),
     .help = "Narrows damage to this family's weapons. Any other measure counts only while they "
             "are at least half of the hero's weapons."},
    {CONDITION(FeatRow), .knows = KIND_PLAYER,
     .help = "It counts only while this is true. The count is taken once a second."},
    {REFERENCE(FeatRow, weapon, "weapons"), .help = "Narrows item_level or damage to this weapon.",
     WHEN("measure is item_level or damage", "charm is not set, or measure is damage")},
    {REFERENCE(FeatRow, charm, "charms"), .help = "Narrows item_level to this charm.",
     WHEN("measure is item_level")},
    {REFERENCE(FeatRow, foe, "foes"), .help = "Narrows kills to this foe.",
     WHEN("measure is kills")},
    {REFERENCE(FeatRow, pickup, "pickups"), .help = "Narrows pickups to this one.",
     WHEN("measure is pickups, chests or blessings")},
    {FIELD(FeatRow, unlocks, GROUP), .desc = &REWARDS_DESC,
     .help = "What it earns. What no feat unlocks is open from the start; of several feats, any "
             "one will do."},
};

static const Field CHALLENGE_FIELDS[] = {
    {ORDER(ChallengeRow)},
    {REFERENCE(ChallengeRow, hero, "heroes"),
     .help = "Whom every player plays. The default is rules.first_hero."},
    {REFERENCE(ChallengeRow, stage, "stages"),
     .help = "Where it is played. The default is rules.first_stage."},
    {REFERENCE(ChallengeRow, danger, "dangers"),
     .help = "Its danger level. The default is the first."},
    {REFERENCE(ChallengeRow, family, "families"),
     .help = "Drafts offer new weapons of this family only."},
    {NUMBER(ChallengeRow, shop, 0, 1, 0.5), .unit = "share",
     .help = "How much of each shop upgrade everyone has, rounded down."},
    {TAGS(ChallengeRow)},
    {STATS(ChallengeRow, STATS_DESC, WORLD_KNOWS), .help = "What it adds to every hero's stats."},
    {TRIGGERS(ChallengeRow, TIDE_TRIGGER_DESC, WORLD_KNOWS, ALL_EVENTS)},
};

const StructDesc CHALLENGE_DESC = STRUCT_DESC(ChallengeRow, CHALLENGE_FIELDS),
                 DANGER_DESC = STRUCT_DESC(DangerRow, DANGER_FIELDS),
                 SHOP_DESC = STRUCT_DESC(ShopRow, SHOP_FIELDS),
                 FEAT_DESC = STRUCT_DESC(FeatRow, FEAT_FIELDS);
