#include "storm/language.h"

#include "mechanics/tables/trigger_fields.h"

/* Only the stats that change a gun can be given to a tag. */
static const char *const UNTAGGED[] = {"tag is not set", NULL};

static const Field STAT_FIELDS[] = {
#define X(NAME, field, limit, in, text)                                                            \
    {BONUS_STAT(#field, SHIP_##NAME, limit), .unit = (in), .help = (text),                         \
     .when = SHIP_##NAME <= SHIP_PIERCE ? NULL : UNTAGGED},
    EACH_SHIP_STAT(X)
#undef X
        {BONUS_TAG},
};
const StructDesc SHIP_STATS_DESC = STRUCT_DESC(Bonus, STAT_FIELDS);

#define X(NAME, name) #name,
static const char *const RESOURCES[] = {EACH_STORM_RESOURCE(X) NULL};
#undef X

/* Conditions are joined from parts on purpose. NOLINTNEXTLINE(bugprone-suspicious-missing-comma) */
static const Field STORM_EFFECT_FIELDS[] = {
    EFFECT_FIELDS("gun", "guns", RESOURCES, SHIP_STATS_DESC)};
static const StructDesc EFFECT_DESC = STRUCT_DESC(Effect, STORM_EFFECT_FIELDS);

static const Field STORM_TRIGGER_FIELDS[] = {
    TRIGGER_FIELDS("guns", SHIP_STATS_DESC, EFFECT_DESC),
};
const StructDesc STORM_TRIGGER_DESC = STRUCT_DESC(Trigger, STORM_TRIGGER_FIELDS);

static const Field STORM_STATUS_FIELDS[] = {STATUS_FIELDS(SHIP_STATS_DESC, STORM_TRIGGER_DESC)};
const StructDesc STORM_STATUS_DESC = STRUCT_DESC(StatusRow, STORM_STATUS_FIELDS);

/* What the party shares can be named alone, or as the ship's. */
#define SHARED(key, word) OF(key, word, KIND_PLAYER), .role = ROLE_PLAYER

static const Word WORDS[] = {
    {SHARED("lives", LIVES), .help = "The lives that are left, with those in play."},
    {SHARED("bombs", BOMBS), .help = "The bombs that are left."},
    {SHARED("multiplier", MULTIPLIER), .help = "The score multiplier."},
    {SHARED("score", SCORE), .help = "The score."},
    {ALONE("wave", WAVE, 0), .help = "The number of the wave, or 0 in an endless mode."},
    {ALONE("kills", FOES_SLAIN, 0), .help = "How many foes have been killed."},
    {ALONE("deaths", DEATHS, 0), .help = "How many ships have been lost."},
    {OF("course", COURSE, KIND_PLAYER),
     .help = "The direction in which the ship last flew. Its facing is its aim."},
    {OF("firing", FIRING, KIND_PLAYER), .help = "Whether the player is firing."},
    {0},
};

const Vocabulary STORM_VOCABULARY = {SHARED_WORDS,      WORDS,        "ship", &SHIP_STATS_DESC,
                                     BUILT_IN_STATUSES, DAMAGE_LABELS};
