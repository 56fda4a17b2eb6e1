#include "storm/mode_tables.h"

#include "storm/facts.h"
#include "storm/tables.h"

static const char *const GOALS[] = {"none", "score", "survive", "clear", "escort", NULL};

static const Field MEDAL_FIELDS[] = {
    {FIELD(MedalScores, bronze, DOUBLE), RANGE(0, 1e18),
     .help = "The score for bronze. Where the goal is score, this is what wins."},
    {FIELD(MedalScores, silver, DOUBLE), RANGE(0, 1e18), .help = "The score for silver."},
    {FIELD(MedalScores, gold, DOUBLE), RANGE(0, 1e18), .help = "The score for gold."},
};
static const StructDesc MEDALS_DESC = STRUCT_DESC(MedalScores, MEDAL_FIELDS);

/* The fields that a mode and a level have alike, in two parts. */
/* clang-format off */
#define OPENING_FIELDS                                                                             \
    {SHOWN(ModeRow, name, TEXT), .help = "The name that players see."},                            \
    {SHOWN(ModeRow, description, TEXT), .help = "A line or two for its card."},                    \
    {ASSET(ModeRow, art, "sprites"), .help = "The sprite on its card."},                           \
    {ASSET(ModeRow, music, "music"), .help = "The music that loops during a run."},                \
    {SHOWN(ModeRow, colour, COLOUR), .default_value = 0x20D0FF,                                    \
     .help = "The colour of its card."},                                                           \
    {ORDER(ModeRow)},                                                                              \
    {INTEGER(ModeRow, lives, 0, 99, 3), .help = "Lives at the start; 0 for endless lives."},       \
    {INTEGER(ModeRow, bombs, 0, 99, 0), .help = "Bombs at the start."},                            \
    {NUMBER(ModeRow, seconds, 0, 86400, 0), .unit = "seconds",                                     \
     .help = "Its time limit; 0 for none."},                                                       \
    {REFERENCE(ModeRow, gun, "guns"),                                                              \
     .help = "The gun at the start. Without one the ship is unarmed."}

#define CLOSING_FIELDS                                                                             \
    {REFERENCE(ModeRow, ship, "ships"),                                                            \
     .help = "The ship that players fly unless they choose another. The default is "               \
             "rules.first_ship."},                                                                 \
    {REFERENCE(ModeRow, arena, "arenas"),                                                          \
     .help = "Its walls and hazards. Without one, an empty rectangle."},                           \
    {FIELD(ModeRow, dash, FLAG), .help = "Whether each ship has its dash."},                       \
    {FIELD(ModeRow, goal, CHOICE), .choices = GOALS,                                               \
     .help = "How it is won. When the time is up, \"survive\" and \"escort\" are won, and so is "  \
             "\"score\" with the score for bronze. Clearing the last wave always wins."},          \
    {FIELD(ModeRow, ward, SYMBOL), WHEN("goal is escort"),                                         \
     .help = "The name or tag of the zone that is escorted. Raiders make for it, and the pilot "   \
             "stays by it. Triggers say what harms it, and when that loses the run."},             \
    {FIELD(ModeRow, medals, GROUP), .desc = &MEDALS_DESC, WHEN("goal is not none"),                \
     .help = "The scores that earn a medal in a run that is won."},                                \
    {NUMBER(ModeRow, zoom, 0.25, 4, 1),                                                            \
     .help = "What the arena's width and height are multiplied by."},                              \
    {INTEGER(ModeRow, max_alive, 0, 100000, 0),                                                    \
     .help = "Takes the place of rules.max_alive, unless it is 0."},                               \
    {INTEGER(ModeRow, par_score, 0, 100000, 0),                                                    \
     .help = "Takes the place of rules.par_score, unless it is 0."},                               \
    {NUMBER(ModeRow, cell_size, 0, 400, 0), .unit = "units",                                       \
     .help = "Takes the place of rules.cell_size, if it is at least 4."},                          \
    {NUMBER(ModeRow, chain_score, 0, 1e6, 0),                                                      \
     .help = "The foes that one spreading status kills are a chain. A chain of n pays a base "     \
             "score of this times n to the power of chain_power."},                                \
    {NUMBER(ModeRow, chain_power, 0, 3, 1.3), WHEN("chain_score is above 0"),                      \
     .help = "Above 1, one long chain pays more than several short ones."},                        \
    {NUMBER(ModeRow, chain_geoms, 0, 1, 0), WHEN("chain_score is above 0"),                        \
     .help = "The geoms that a chain sends to a ship for each of its foes, rounded down."},        \
    {CROWD(ModeRow)},                                                                              \
    {TAGS(ModeRow)},                                                                               \
    {STATS(ModeRow, SHIP_STATS_DESC, WORLD_KNOWS), .help = "What it adds to every ship's stats."}, \
    {TRIGGERS(ModeRow, STORM_TRIGGER_DESC, WORLD_KNOWS, ALL_EVENTS)}
/* clang-format on */

#define GATES FIELD(ModeRow, gates, FLAG), .help = "Whether the director sends gates."
#define ZONES                                                                                      \
    INTEGER(ModeRow, zones, 0, MAX_ZONES, 0),                                                      \
        .help = "Zones open at a time. With any, the gun works only inside one."
#define DEATH_RESETS_MULTIPLIER                                                                    \
    FIELD(ModeRow, death_resets_multiplier, FLAG),                                                 \
        .help = "Whether a death takes the multiplier back to 1."
#define DEATH_REWINDS                                                                              \
    FIELD(ModeRow, death_rewinds, FLAG),                                                           \
        .help = "Whether a death that starts a wave again also takes the score and the "           \
                "multiplier back to that wave's start."

static const Field MODE_FIELDS[] = {
    OPENING_FIELDS,
    {GATES, WHEN(GATES_ARE_SENT)},
    {ZONES},
    {REFERENCE(ModeRow, director, "modes"),
     .help = "The mode whose director rows it uses; its own unless set.",
     WHEN(EITHER_HAS_DIRECTOR)},
    {REFERENCE(ModeRow, waves, "modes"),
     .help = "The mode whose waves it uses; its own unless set. Clearing them wins.",
     WHEN(EITHER_HAS_WAVES)},
    {FIELD(ModeRow, awards, FLAG), .help = "Whether score earns lives and bombs."},
    {DEATH_RESETS_MULTIPLIER},
    {DEATH_REWINDS, WHEN(EITHER_HAS_WAVES)},
    {FIELD(ModeRow, bomb_kills_score, FLAG), .help = "Whether what a bomb kills scores.",
     WHEN("bombs is above 0, or awards is set, or " ANY_GRANT)},
    {FIELD(ModeRow, levels, FLAG),
     .help = "Whether it is played on one of the levels. The level's fields then take the place of "
             "its own, but its tags, stats and triggers still count."},
    CLOSING_FIELDS,
};

static const Field LEVEL_FIELDS[] = {
    OPENING_FIELDS,
    {REFERENCE(ModeRow, chapter, "chapters"), .help = "The chapter that it is listed in."},
    {GATES},
    {ZONES},
    {DEATH_RESETS_MULTIPLIER},
    {DEATH_REWINDS},
    CLOSING_FIELDS,
};

static const Field CHAPTER_FIELDS[] = {
    {SHOWN(ChapterRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(ChapterRow, colour, COLOUR), .default_value = 0x20D0FF, .help = "Its colour."},
    {ORDER(ChapterRow)},
};

static const Field REWARD_FIELDS[] = {
    {REFERENCE(StormRewards, chapter, "chapters"),
     .help = "A chapter whose levels cannot be chosen until then."},
    {REFERENCE(StormRewards, ship, "ships"), .help = "A ship that cannot be chosen until then."},
};
static const StructDesc REWARDS_DESC = STRUCT_DESC(StormRewards, REWARD_FIELDS);

static const char *const MEASURES[] = {"score",  "seconds", "kills",      "multiplier",
                                       "wins",   "chain",   "gate_chain", "pickups",
                                       "medals", "golds",   NULL};

#define F StormFeatRow
#define COUNTS_A_RUN "measure is not medals or golds"
static const Field FEAT_FIELDS[] = {
    {SHOWN(F, name, TEXT), .help = "The name that players see."},
    {SHOWN(F, description, TEXT), .help = "One line that says what to do."},
    {ASSET(F, icon, "sprites"), .help = "Its sprite, in white."},
    {ORDER(F)},
    {FIELD(F, measure, CHOICE), .choices = MEASURES, .required = true,
     .help = "What is counted. A win counts only from the first wave. \"medals\" and \"golds\" "
             "are those of all the levels together, where gold is three medals."},
    {FIELD(F, goal, DOUBLE), RANGE(0, 1e15), .default_value = 1,
     .help = "The count that earns it."},
    {FIELD(F, total, FLAG), WHEN(COUNTS_A_RUN),
     .help = "Whether the count adds up over all runs, or is the best of one."},
    {REFERENCE(F, mode, "modes"), WHEN(COUNTS_A_RUN), .essential = true,
     .help = "Only runs of this mode count."},
    {REFERENCE(F, level, "levels"), WHEN(COUNTS_A_RUN), .essential = true,
     .help = "Only runs of this level count."},
    {REFERENCE(F, ship, "ships"), WHEN(COUNTS_A_RUN), .essential = true,
     .help = "Only runs with this ship count."},
    {CONDITION(F), .knows = KIND_PLAYER, WHEN(COUNTS_A_RUN),
     .help = "It counts only while this is true. The count is taken once a second."},
    {REFERENCE(F, foe, "foes"), WHEN("measure is kills"), .essential = true,
     .help = "Narrows kills to this foe."},
    {REFERENCE(F, gun, "guns"), WHEN("measure is kills", "foe is not set"), .essential = true,
     .help = "Narrows kills to those by this gun."},
    {FIELD(F, unlocks, GROUP), .desc = &REWARDS_DESC,
     .help = "What it earns. What no feat unlocks is open from the start; of several feats, any "
             "one will do."},
};

const StructDesc MODE_DESC = STRUCT_DESC(ModeRow, MODE_FIELDS);
const StructDesc LEVEL_DESC = STRUCT_DESC(ModeRow, LEVEL_FIELDS);
const StructDesc CHAPTER_DESC = STRUCT_DESC(ChapterRow, CHAPTER_FIELDS);
const StructDesc STORM_FEAT_DESC = STRUCT_DESC(StormFeatRow, FEAT_FIELDS);
