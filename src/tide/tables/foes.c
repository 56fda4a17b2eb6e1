#include "tide/tables/foes.h"

#include "tide/tables/facts.h"

static const Field TIDE_RESISTANCE_FIELDS[] = {RESISTANCE_FIELDS(FOE_WALKS ", or " CHANGES_FORM)};
static const StructDesc RESISTANCES_DESC = STRUCT_DESC(Resistances, TIDE_RESISTANCE_FIELDS);

static const Field CHARGE_FIELDS[] = {
    {NUMBER(Charge, range, 0, 4000, 280), .unit = "units", .help = "How near a hero must be."},
    {NUMBER(Charge, windup, 0, 60, 0.7), .unit = "seconds",
     .help = "How long it stands and shows its path."},
    {NUMBER(Charge, speed, 0, 100, 6), .help = "What its speed is multiplied by.", WHEN(FOE_WALKS)},
    {NUMBER(Charge, seconds, 0.01, 60, 0.9), .unit = "seconds", .help = "How long it runs."},
    {NUMBER(Charge, cooldown, 0.05, 3600, 4), .unit = "seconds",
     .help = "Time from the end of one charge to the next."},
};
static const StructDesc CHARGE_DESC = STRUCT_DESC(Charge, CHARGE_FIELDS);

static const Field ATTACK_FIELDS[] = {
    {REFERENCE(FoeAttack, weapon, "weapons"),
     .help = "A weapon fired at where the nearest hero stood as the wind-up began. Only its form "
             "counts: not its aim, damage or effects on a hit.",
     WHEN("range is above 0")},
    {NUMBER(FoeAttack, strength, 0, 1000, 1),
     .help = "The weapon deals the foe's own damage, times this.",
     WHEN("weapon is set", "damage is above 0")},
    {REFERENCE(FoeAttack, summon, "foes"), .help = "Foes called up around it.",
     WHEN("range is above 0", "max_alive is above 0")},
    {INTEGER(FoeAttack, count, 1, 1000, 4), .help = "How many are called.", WHEN("summon is set")},
    {INTEGER(FoeAttack, max_alive, 0, 1000000, 100),
     .help = "None is called while this many of that row are alive.", WHEN("summon is set")},
    {NUMBER(FoeAttack, toughness, 0.001, 1e6, 1), .help = "What their health is multiplied by.",
     WHEN("summon is set")},
    {NUMBER(FoeAttack, range, 0, 10000, 450), .unit = "units",
     .help = "How near a hero must be. A foe never attacks from off screen.",
     WHEN("weapon is set, or summon is set")},
    {NUMBER(FoeAttack, windup, 0, 60, 0.8), .unit = "seconds",
     .help = "How long it stands and shows what is coming.",
     WHEN("weapon is set, or summon is set")},
    {NUMBER(FoeAttack, cooldown, 0.05, 3600, 5), .unit = "seconds",
     .help = "Time from one use to the next wind-up.", WHEN("weapon is set, or summon is set")},
};
static const StructDesc ATTACK_DESC = STRUCT_DESC(FoeAttack, ATTACK_FIELDS);

static const Field PHASE_FIELDS[] = {
    {REFERENCE(Phase, foe, "foes"), .required = true,
     .help =
         "The row that it acts and looks like from then on. It keeps its health, rank and phases.",
     WHEN("below is set, or after is set")},
    {NUMBER(Phase, below, 0, 1, 0), .unit = "share",
     .help = "The phase begins below this much health...", WHEN("after is above 0")},
    {NUMBER(Phase, after, 0, 86400, 86400), .unit = "seconds",
     .help = "...or this long after the foe arrived."},
};
static const StructDesc PHASE_DESC = STRUCT_DESC(Phase, PHASE_FIELDS);

static const char *const RANKS[] = {"common", "elite", "boss", "prop", NULL};
static const char *const MOVEMENTS[] = {"chase", "charge", "keep_distance", "flock", NULL};

static const Field FOE_FIELDS[] = {
    {SHOWN(TideFoeRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(TideFoeRow, description, TEXT), .help = "One line for the codex."},
    {ASSET(TideFoeRow, sprite, "sprites"), .help = "The foe's sprite."},
    {NUMBER(TideFoeRow, sprite_size, 0, 4000, 0), .presentation = true, .unit = "units",
     .help = "The sprite's width; 0 for three times the radius."},
    {SHOWN(TideFoeRow, colour, COLOUR), .default_value = 0x3DFFD0,
     .help = "The colour of its eyes and its splash."},
    {FIELD(TideFoeRow, rank, CHOICE), .choices = RANKS,
     .help = "An elite is outlined, and a boss has a bar. A prop stays put, is never aimed at, "
             "breaks at a touch, and is no kill.",
     WHEN(SPAWNS ", or rank is prop")},
    {FIELD(TideFoeRow, health, DOUBLE), RANGE(0.001, 1e9), .default_value = 10,
     .help = "Health, before the wave's toughness.", WHEN(SPAWNS)},
    {NUMBER(TideFoeRow, speed, 0, 5000, 50), .unit = "units a second", .help = "Walking speed.",
     WHEN(NOT_PROP ", or movement is charge or flock, or speed is 0")},
    {NUMBER(TideFoeRow, radius, 1, MAX_FOE_RADIUS, 12), .unit = "units",
     .help = "The size of its body."},
    {NUMBER(TideFoeRow, damage, 0, 1e9, 5), .unit = "health", .help = "Damage of one touch.",
     WHEN(NOT_PROP ", or attacks is set, or explodes is set, or damage is 0")},
    {NUMBER(TideFoeRow, xp, 0, 1e6, 1), .help = "Experience in the gem it drops."},
    {FIELD(TideFoeRow, movement, CHOICE), .choices = MOVEMENTS,
     .help = "How it moves. A flock sweeps past in a straight line, over obstacles, and is gone.",
     WHEN(NOT_PROP ", or movement is charge or flock")},
    {NUMBER(TideFoeRow, distance, 0, 4000, 280), .unit = "units",
     .help = "The distance that it keeps.", WHEN("movement is keep_distance", "speed is above 0")},
    {FIELD(TideFoeRow, charge, GROUP), .desc = &CHARGE_DESC, .help = "How it charges.",
     WHEN("movement is charge")},
    {FIELD(TideFoeRow, attacks, LEVELS), .desc = &ATTACK_DESC, RANGE(1, MAX_FOE_ATTACKS),
     .help = "Its attacks, keyed from 1 up. It uses the one that has been ready longest."},
    {FIELD(TideFoeRow, phases, LEVELS), .desc = &PHASE_DESC, RANGE(2, MAX_PHASES),
     .help = "What it turns into as the fight goes on, keyed from 2 up.", WHEN(SPAWNS)},
    {REFERENCE(TideFoeRow, splits_into, "foes"), .help = "What it breaks into when slain."},
    {INTEGER(TideFoeRow, split_count, 1, 100, 2), .help = "How many of those.",
     WHEN("splits_into is set")},
    {REFERENCE(TideFoeRow, explodes, "weapons"),
     .help = "A weapon fired at the heroes when it is slain. A lobbed bolt of speed 0 is a bomb "
             "with a fuse."},
    {FIELD(TideFoeRow, drops, WEIGHTS), .table = "pickups", RANGE(0, 1),
     .help = "Other pickups it may drop, each with its chance."},
    {FIELD(TideFoeRow, resists, GROUP), .desc = &RESISTANCES_DESC, .help = "What it shrugs off."},
    {TAGS(TideFoeRow)},
    {TRIGGERS(TideFoeRow, TIDE_TRIGGER_DESC, FOE_KNOWS, FOE_EVENTS)},
};

const StructDesc TIDE_FOE_DESC = STRUCT_DESC(TideFoeRow, FOE_FIELDS);
