#include "tide/tables/language.h"

#include "mechanics/tables/trigger_fields.h"
#include "tide/tables/stats.h"

/* Only the stats that change a weapon can be given to a tag. */
#define CHANGES_WEAPONS(stat) ((stat) <= STAT_CRITICAL || (stat) == STAT_RANGE)
static const char *const UNTAGGED[] = {"tag is not set", NULL};

static const Field STAT_FIELDS[] = {
#define X(NAME, field, caption, style, worth, limit, in, text)                                     \
    {BONUS_STAT(#field, STAT_##NAME, limit), .unit = (in), .help = (text),                         \
     .when = CHANGES_WEAPONS(STAT_##NAME) ? NULL : UNTAGGED},
    EACH_STAT(X)
#undef X
        {BONUS_TAG},
};
const StructDesc STATS_DESC = STRUCT_DESC(Bonus, STAT_FIELDS);

#define X(NAME, name) #name,
static const char *const RESOURCES[] = {EACH_TIDE_RESOURCE(X) NULL};
#undef X

/* Conditions are joined from parts on purpose. NOLINTBEGIN(bugprone-suspicious-missing-comma) */

static const Field TIDE_EFFECT_FIELDS[] = {
    EFFECT_FIELDS("weapon", "weapons", RESOURCES, STATS_DESC),
    {REFERENCE(Effect, charm, "charms"), .essential = true, .help = "A charm that is granted.",
     WHEN("effect is grant")},
    {REFERENCE(Effect, relic, "relics"), .essential = true, .help = "A relic that is granted.",
     WHEN("effect is grant")},
};
static const StructDesc EFFECT_DESC = STRUCT_DESC(Effect, TIDE_EFFECT_FIELDS);

static const Field TIDE_TRIGGER_FIELDS[] = {
    TRIGGER_FIELDS("weapons", STATS_DESC, EFFECT_DESC),
};
const StructDesc TIDE_TRIGGER_DESC = STRUCT_DESC(Trigger, TIDE_TRIGGER_FIELDS);

/* NOLINTEND(bugprone-suspicious-missing-comma) */

static const Field TIDE_STATUS_FIELDS[] = {STATUS_FIELDS(STATS_DESC, TIDE_TRIGGER_DESC)};
const StructDesc TIDE_STATUS_DESC = STRUCT_DESC(StatusRow, TIDE_STATUS_FIELDS);

static const Word WORDS[] = {
    {OF("coins", COINS, KIND_PLAYER), .help = "The coins that the party has gathered in this run."},
    {OF("still", STILL, KIND_PLAYER), .help = "Seconds for which the hero has stood still."},
    {OF("weapons", WEAPONS, KIND_PLAYER), .help = "How many weapons the hero holds."},
    {OF("charms", CHARMS, KIND_PLAYER), .help = "How many charms the hero holds."},
    {ALONE("kills", KILLS, 0), .help = "How many foes have been slain."},
    {ALONE("lap", LAP, 0), .help = "The lap of an endless run, from 0."},
    {0},
};

const Vocabulary TIDE_VOCABULARY = {SHARED_WORDS,      WORDS,        "hero", &STATS_DESC,
                                    BUILT_IN_STATUSES, DAMAGE_LABELS};
