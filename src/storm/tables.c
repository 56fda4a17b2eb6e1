#include "storm/tables.h"

#include "storm/checks.h"
#include "storm/facts.h"
#include "storm/mode_tables.h"
#include "storm/rules_table.h"

static const Field SHIP_FIELDS[] = {
    {SHOWN(ShipRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(ShipRow, description, TEXT), .help = "One line about its gun."},
    {ORDER(ShipRow)},
    {ASSET(ShipRow, art, "sprites"),
     .help = "Its sprite, in white, pointing right. Without one, rules.ship_art."},
    {REFERENCE(ShipRow, gun, "guns"),
     .help = "The gun that replaces the mode's, unless the mode has none."},
    {REFERENCE(ShipRow, dash, "dashes"), .help = "What it also holds in a mode with \"dash\"."},
    {TAGS(ShipRow)},
    {STATS(ShipRow, SHIP_STATS_DESC, ITEM_KNOWS), .help = "What it adds to the stats."},
    {TRIGGERS(ShipRow, STORM_TRIGGER_DESC, ITEM_KNOWS, ALL_EVENTS)},
};

static const Field DASH_FIELDS[] = {
    {SHOWN(DashRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(DashRow, description, TEXT), .help = "One line about it."},
    {TAGS(DashRow)},
    {TRIGGERS(DashRow, STORM_TRIGGER_DESC, ITEM_KNOWS, ALL_EVENTS)},
};

static const Field ARENA_FIELDS[] = {
    {FIELD(ArenaRow, wraps, FLAG),
     .help = "Whether a ship, foe or geom that leaves by one edge comes in at the opposite one."},
    {GEOMETRY(ArenaRow)},
    {TAGS(ArenaRow)},
    {TRIGGERS(ArenaRow, STORM_TRIGGER_DESC, WORLD_KNOWS, ALL_EVENTS)},
};

static const Field PICKUP_FIELDS[] = {
    {SHOWN(StormPickupRow, name, TEXT), .help = "The name that is shown when it is taken."},
    {ASSET(StormPickupRow, art, "sprites"), .help = "Its sprite, in white."},
    {ASSET(StormPickupRow, sound, "sounds"), .help = "The sound of taking it."},
    {SHOWN(StormPickupRow, colour, COLOUR), .default_value = 0xFFC54D, .help = "Its colour."},
    {NUMBER(StormPickupRow, size, 1, 300, 14), .unit = "units", .help = "Its radius."},
    {NUMBER(StormPickupRow, seconds, 0.01, 86400, 10), .unit = "seconds",
     .help = "How long it waits to be taken."},
    {TAGS(StormPickupRow)},
    {TRIGGERS(StormPickupRow, STORM_TRIGGER_DESC, KIND_PLAYER, EVENT_BIT(ON_PICKUP))},
};

static const Field BARREL_FIELDS[] = {
    {NUMBER(Barrel, angle, -180, 180, 0), .unit = "degrees",
     .help = "From the aim, anticlockwise."},
    {NUMBER(Barrel, offset, -100, 100, 0), .unit = "units",
     .help = "To the left of the ship's centre."},
    {SHOWN(Barrel, colour, COLOUR), .help = "The colour of its shots. Black is the gun's own."},
};
static const StructDesc BARREL_DESC = STRUCT_DESC(Barrel, BARREL_FIELDS);

static const char *const GUN_AIMS[] = {"facing", "nearest", NULL};
static const char *const SHOT_MOTIONS[] = {"straight", "homing", "orbit", NULL};

static const Field GUN_FIELDS[] = {
    {SHOWN(GunRow, name, TEXT), .help = "The name that players see."},
    {ASSET(GunRow, art, "sprites"), .help = "The sprite of a shot."},
    {ASSET(GunRow, sound, "sounds"), .help = "The sound of firing."},
    {SHOWN(GunRow, colour, COLOUR), .default_value = 0xFFF6C8, .help = "The colour of its shots."},
    {NUMBER(GunRow, trail, 0, 2000, 0), .presentation = true, .unit = "units",
     .help = "The length of the streak behind each shot."},
    {FIELD(GunRow, aim, CHOICE), .choices = GUN_AIMS,
     .help = "What it fires at. A foe faces the way that it flies."},
    {FIELD(GunRow, motion, CHOICE), .choices = SHOT_MOTIONS,
     .help = "How a shot flies. An orbit circles whoever fired it, and ends with a foe or a shot "
             "that did."},
    {FIELD(GunRow, walls, CHOICE), .choices = REBOUNDS, .default_value = REBOUND_STOP,
     .help = "What a shot does at a wall or the bounds. None passes the arena's outer edge.",
     WHEN("motion is not orbit")},
#define X(NAME, field, low, high, initial, in, text, condition)                                    \
    {#field,                                                                                       \
     FIELD_FLOAT,                                                                                  \
     offsetof(GunRow, numbers[GUN_##NAME].value),                                                  \
     RANGE(low, high),                                                                             \
     .default_value = (initial),                                                                   \
     .formula_offset = offsetof(GunRow, numbers[GUN_##NAME].formula),                              \
     .knows = WEAPON_KNOWS,                                                                        \
     .unit = (in),                                                                                 \
     .help = (text),                                                                               \
     WHEN(condition)},
    EACH_GUN_NUMBER(X)
#undef X
        {FIELD(GunRow, barrels, LEVELS), .desc = &BARREL_DESC, RANGE(1, MAX_BARRELS),
         .required = true, .help = "One shot each, keyed from 1 up."},
    {REFERENCE(GunRow, next, "guns"), .help = "The gun that it grows into.", WHEN(SHIP_HOLDS)},
    {NUMBER(GunRow, lasts, 0.01, 86400, 30), .unit = "seconds",
     .help = "Time alive before it does.", WHEN("next is set", SHIP_HOLDS)},
    {INTEGER(GunRow, bounty, 0, 1000, 1),
     .help = "What the score of the foes that it kills is multiplied by."},
    {FIELD(GunRow, gathers, FLAG),
     .help = "Whether the geoms of the foes that it kills fly to a ship from any distance."},
    {TAGS(GunRow)},
    {TRIGGERS(GunRow, STORM_TRIGGER_DESC, WEAPON_KNOWS, ALL_EVENTS)},
};

static const char *const BEHAVIOURS[] = {"wander", "seek", "split", "orbit", "snake",
                                         "rocket", "hole", "path",  "swarm", NULL};

static const Field STORM_RESISTANCE_FIELDS[] = {RESISTANCE_FIELDS(NULL)};
static const StructDesc RESISTANCES_DESC = STRUCT_DESC(Resistances, STORM_RESISTANCE_FIELDS);

#define F StormFoeRow
static const Field FOE_FIELDS[] = {
    {SHOWN(F, name, TEXT), .help = "The name that players see."},
    {ASSET(F, art, "sprites"), .help = "Its sprite, in white, pointing right."},
    {ASSET(F, tail_art, "sprites"),
     .help = "The sprite of a snake's segment. Without one, its own.",
     WHEN("behaviour is snake", "segments is above 0")},
    {ASSET(F, sound, "sounds"), .help = "The sound of its arrival."},
    {SHOWN(F, colour, COLOUR), .default_value = 0xFFFFFF, .help = "Its colour."},
    {NUMBER(F, spin, -3600, 3600, 0), .presentation = true, .unit = "degrees a second",
     .help = "How fast its sprite spins; at 0 it faces its way."},
    {SHOWN(F, upright, FLAG),
     .help = "Whether its sprite stays upright, and does not face its way.", WHEN("spin is 0")},
    {FIELD(F, behaviour, CHOICE), .choices = BEHAVIOURS,
     .help = "What it does. A swarm chases in a straight line, at a cost that suits tens of "
             "thousands."},
    {NUMBER(F, speed, 0, 5000, 100), .unit = "units a second", .help = "Its speed."},
    {NUMBER(F, size, 1, 300, 14), .unit = "units", .help = "Its radius."},
    {INTEGER(F, score, 0, MAX_BASE_SCORE, 50), .help = "Its base score."},
    {INTEGER(F, geoms, 0, 1000, 1), .help = "Geoms that it drops."},
    {INTEGER(F, health, 1, 1e9, 1),
     .help = "Its health. A plain shot takes 1, and a bomb or a gate all of it."},
    {NUMBER(F, damage, 0, 1e9, 1), .unit = "health",
     .help = "Damage of one touch. A plain ship has 1 health."},
    {FIELD(F, boss, FLAG), .help = "A boss has a health bar. No hole swallows it, and a ship's "
                                   "death removes it only by restarting its wave."},
    {FIELD(F, outlasts, FLAG), .help = "Whether it stays after a ship's death, as a boss does.",
     WHEN("boss is not set")},
    {NUMBER(F, warp_time, 0, 60, 0), .unit = "seconds",
     .help = "Takes the place of rules.warp_time, unless it is 0."},
    {NUMBER(F, guard, 0, 360, 0), .unit = "degrees",
     .help = "The arc of armour at its front. A shot that strikes it ends, and does no damage."},
    {NUMBER(F, guard_spin, -3600, 3600, 0), .unit = "degrees a second",
     .help = "How fast that armour circles it; at 0 it stays at its front.",
     WHEN("guard is above 0")},
    {NUMBER(F, range, 0, 5000, 0), .unit = "units",
     .help = "The distance at which a seeker circles the ship; 0 to close in.",
     WHEN("behaviour is seek")},
    {FIELD(F, raids, FLAG), .help = "Whether it seeks the level's ward, while there is one.",
     WHEN("behaviour is seek")},
    {FORMULA(F, x, -1e6, 1e6, 0), .knows = FOE_KNOWS | KNOWS_AGE, .unit = "units",
     .help =
         "How far to the right the point is that it arrives at and follows, at up to its speed.",
     WHEN("behaviour is path")},
    {FORMULA(F, y, -1e6, 1e6, 0), .knows = FOE_KNOWS | KNOWS_AGE, .unit = "units",
     .help = "How far up that point is.", WHEN("behaviour is path")},
    {FIELD(F, resists, GROUP), .desc = &RESISTANCES_DESC, .help = "What it shrugs off."},
    {FIELD(F, drops, WEIGHTS), .table = "pickups", RANGE(0, 1),
     .help = "Pickups that it may drop, each with its chance."},
    {NUMBER(F, agility, 0.1, 60, 4), .unit = "share a second",
     .help = "How fast a chaser changes course.", WHEN("behaviour is seek, split or hole")},
    {NUMBER(F, turn, 0, 3600, 180), .unit = "degrees a second",
     .help = "How fast a wanderer or snake may turn, or an orbiter circles.",
     WHEN("behaviour is wander, orbit or snake")},
    {NUMBER(F, dodge, 0, 5000, 0), .unit = "units a second",
     .help = "The speed of its sidestep while a shot is lined up; 0 for none.", WHEN(ANY_GUN)},
    {REFERENCE(F, into, "foes"), .help = "What a splitter breaks into, or a hole bursts into.",
     WHEN("behaviour is split or hole", "count is above 0")},
    {INTEGER(F, count, 0, 1000, 3), .help = "How many of those.",
     WHEN("behaviour is split or hole", "into is set")},
    {NUMBER(F, orbit, 0, 1000, 40), .unit = "units", .help = "The radius of an orbiter's circle.",
     WHEN("behaviour is orbit")},
    {INTEGER(F, segments, 0, 200, 12), .help = "The length of a snake's tail.",
     WHEN("behaviour is snake")},
    {NUMBER(F, tail_start, 0.1, 2, 0.72), .unit = "sizes",
     .help = "The radius of its first segment...",
     WHEN("behaviour is snake", "segments is above 0")},
    {NUMBER(F, tail_end, 0.1, 2, 0.42), .unit = "sizes", .help = "...and what that tapers to.",
     WHEN("behaviour is snake", "segments is above 1")},
    {NUMBER(F, tail_spacing, 0.1, 5, 1.05), .unit = "sizes",
     .help = "From one segment to the next.", WHEN("behaviour is snake", "segments is above 0")},
    {NUMBER(F, weave, 0, 180, 55), .unit = "degrees",
     .help = "How far a snake swings to each side.", WHEN("behaviour is snake", "turn is above 0")},
    {NUMBER(F, weave_time, 0.1, 60, 1.3), .unit = "seconds",
     .help = "The time of one swing there and back.",
     WHEN("behaviour is snake", "weave is above 0", "turn is above 0")},
    {NUMBER(F, pull, 0, 5000, 240), .unit = "units a second",
     .help = "How hard a woken hole pulls, at its centre.", WHEN("behaviour is hole")},
    {NUMBER(F, pull_range, 1, 5000, 300), .unit = "units",
     .help = "Where that pull has faded to nothing.", WHEN("behaviour is hole")},
    {INTEGER(F, capacity, 1, 10000, 10), .help = "Foes that a hole swallows before it bursts.",
     WHEN("behaviour is hole")},
    {INTEGER(F, pays, 0, 20, 0),
     .help = "A slain hole also pays this many times the base score of all that it swallowed, and "
             "if that is above 0, a geom for each.",
     WHEN("behaviour is hole")},
    {TAGS(F)},
    {TRIGGERS(F, STORM_TRIGGER_DESC, FOE_KNOWS, FOE_EVENTS)},
};

static const char *const PATTERNS[] = {"scatter", "cluster", "corner", "corners", "edge", "pincer",
                                       "border",  "ring",    "spiral", "grid",    NULL};

static const Field FORMATION_FIELDS[] = {
    {FIELD(StormFormationRow, layout, CHOICE), .choices = PATTERNS,
     .help = "Where a batch stands."},
    {NUMBER(StormFormationRow, size, 0, 5000, 80), .unit = "units",
     .help = "The radius of a cluster, corner, ring or spiral.",
     WHEN("layout is cluster, corner, corners, ring or spiral")},
    {NUMBER(StormFormationRow, share, 0.01, 100, 1),
     .help = "What the director's batch is multiplied by.", WHEN(NOT_ONLY_FOR_WAVES)},
};

#define D DirectorRow
static const Field DIRECTOR_FIELDS[] = {
    {REFERENCE(D, mode, "modes"), .required = true, .help = "The mode it belongs to."},
    {REFERENCE(D, level, "levels"), .essential = true,
     .help = "The only level on which it is used."},
    {NUMBER(D, from, 0, 86400, 0), .unit = "seconds",
     .help = "When it begins, with its first batch."},
    {NUMBER(D, until, 0, 1e9, 1e9), .unit = "seconds", .help = "When it ends."},
    {NUMBER(D, every, 0.05, 3600, 2), .unit = "seconds", .help = "Time between batches.",
     WHEN(SENDS_FOES)},
    {NUMBER(D, batch, 0, 10000, 4), .help = "Foes in a batch, all of one kind.",
     WHEN(SENDS_FOES ", or batch is 0")},
    {FIELD(D, foes, WEIGHTS), .table = "foes", RANGE(0, 1e6),
     .help = "The kinds, each with a weight.", WHEN("batch is above 0", "max_alive is above 0")},
    {FIELD(D, formations, WEIGHTS), .table = "formations", RANGE(0, 1e6),
     .help = "The formations, each with a weight. Without any, foes are scattered.",
     WHEN(SENDS_FOES)},
    {INTEGER(D, max_alive, 0, 100000, 100000), .help = "It adds no foe while this many are alive.",
     WHEN(SENDS_FOES)},
    {NUMBER(D, max_alive_growth, 0, 1e6, 0), .unit = "foes a minute",
     .help = "How fast that number rises.", WHEN(SENDS_FOES)},
    {FIELD(D, whole, FLAG),
     .help = "Whether a batch that does not fit is left out, and not cut short. A batch is then "
             "the same for every player.",
     WHEN(SENDS_FOES)},
    {NUMBER(D, speed, 0, 100, 1), .help = "What its foes' speed is multiplied by.",
     WHEN(SENDS_FOES)},
    {NUMBER(D, batch_growth, 0, 100, 0), .unit = "share a minute", .help = "How its batches grow.",
     WHEN(SENDS_FOES, "batch is above 0")},
    {NUMBER(D, speed_growth, 0, 100, 0), .unit = "share a minute", .help = "How its foes speed up.",
     WHEN(SENDS_FOES)},
    {NUMBER(D, gate_rate, 0, 100, 0), .unit = "gates a second",
     .help = "How fast gates come, in a mode that has them.", WHEN(MODE_HAS_GATES)},
};

static const Field GROUP_FIELDS[] = {
    {REFERENCE(Group, foe, "foes"), .required = true, .help = "The kind of foe."},
    {INTEGER(Group, count, 1, 100000, 1), .help = "How many."},
    {REFERENCE(Group, formation, "formations"),
     .help = "Where they stand. Without one, scattered."},
    {NUMBER(Group, at, 0, 3600, 0), .unit = "seconds",
     .help = "When they come, from the wave's start."},
    {NUMBER(Group, speed, 0, 100, 1), .help = "What their speed is multiplied by."},
};
static const StructDesc GROUP_DESC = STRUCT_DESC(Group, GROUP_FIELDS);

static const Field WAVE_FIELDS[] = {
    {SHOWN(StormWaveRow, name, TEXT), .help = "The name that announces it."},
    {REFERENCE(StormWaveRow, mode, "modes"), .required = true, .help = "The mode it belongs to."},
    {REFERENCE(StormWaveRow, level, "levels"), .essential = true,
     .help = "The only level on which it is used."},
    {INTEGER(StormWaveRow, order, -1e6, 1e6, 0), .required = true,
     .help = "Its place in the list."},
    {NUMBER(StormWaveRow, par, 0, 3600, 0), .unit = "seconds",
     .help = "Clearing it sooner pays rules.par_score. A death does not stop this clock."},
    {FIELD(StormWaveRow, goes_on, FLAG),
     .help = "Whether it goes on after a death, and does not start again. Use it for a boss, which "
             "then keeps its wounds."},
    {FIELD(StormWaveRow, groups, LEVELS), .desc = &GROUP_DESC, RANGE(1, MAX_GROUPS),
     .required = true, .help = "Its foes, keyed from 1 up."},
};

#define T StormTables
static const Field TABLES[] = {
    {FIELD(T, rules, GROUP), .desc = &STORM_RULES_DESC, .help = "Numbers that hold for every run."},
    {FIELD(T, modes, TABLE), .desc = &MODE_DESC, .required = true, .help = "The ways to play."},
    {TABLE(T, guns, GunRow, GUN_FIELDS),
     .help = "The ship's gun at each stage of its growth, and the guns that effects fire."},
    {TABLE(T, foes, StormFoeRow, FOE_FIELDS), .help = "Foes, each a behaviour and numbers."},
    {TABLE(T, formations, StormFormationRow, FORMATION_FIELDS),
     .help = "How a batch of foes arrives."},
    {TABLE(T, director, DirectorRow, DIRECTOR_FIELDS),
     .help = "What the endless modes send, and when."},
    {TABLE(T, waves, StormWaveRow, WAVE_FIELDS), .help = "Fixed waves, cleared in turn."},
    {TABLE(T, ships, ShipRow, SHIP_FIELDS), .help = "Ships with stats and triggers of their own."},
    {TABLE(T, arenas, ArenaRow, ARENA_FIELDS),
     .help = "Bounds, walls and hazards within the rectangle of the rules."},
    {TABLE(T, pickups, StormPickupRow, PICKUP_FIELDS),
     .help = "Power-ups. Their triggers say what they do."},
    {TABLE(T, dashes, DashRow, DASH_FIELDS), .help = "What each ship's ability button does."},
    {FIELD(T, levels, TABLE), .desc = &LEVEL_DESC,
     .help = "The campaign's levels. Director rows and waves name the level that they belong to."},
    {FIELD(T, chapters, TABLE), .desc = &CHAPTER_DESC,
     .help = "Groups of levels, which feats open."},
    {FIELD(T, feats, TABLE), .desc = &STORM_FEAT_DESC, .help = "Goals, and what they unlock."},
    {STATUSES_TABLE(T, STORM_STATUS_DESC)},
    {COUNTERS_TABLE(T)},
};
static const StructDesc TABLES_DESC = STRUCT_DESC(StormTables, TABLES);

const Schema STORM_SCHEMA = {"storm",      &TABLES_DESC,      storm_check,     storm_advise,
                             storm_survey, &STORM_VOCABULARY, storm_multiplier};
