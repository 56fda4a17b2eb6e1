#include "tide/tables/arsenal.h"

#include "tide/tables/facts.h"

static const Field STAT_FIELDS[] = {
#define X(NAME, field, caption, style, worth, limit, in, text)                                     \
    {#field,                                                                                       \
     FIELD_FLOAT,                                                                                  \
     offsetof(Stats, of[STAT_##NAME]),                                                             \
     RANGE(-(limit), limit),                                                                       \
     .unit = (in),                                                                                 \
     .help = (text),                                                                               \
     .increment = true},
    EACH_STAT(X)
#undef X
};
const StructDesc STATS_DESC = STRUCT_DESC(Stats, STAT_FIELDS);

static const char *const TRIGGER_EVENTS[] = {"hit",      "kill",  "expiry", "hurt",
                                             "level_up", "still", NULL};

/* Conditions join a clause and a fact on purpose. NOLINTBEGIN(bugprone-suspicious-missing-comma) */

/* A weapon's triggers differ from a hero's and a charm's only in the conditions of `on`. */
#define TRIGGER_EVENT                                                                              \
    FIELD(Trigger, on, CHOICE),                                                                    \
        .choices = TRIGGER_EVENTS, .required = true,                                               \
        .help =                                                                                    \
            "What sets it off. A weapon's hit, kill and expiry triggers hear only that weapon's "  \
            "own attacks, even when something else fired it. A hero's or charm's expiry trigger "  \
            "ignores what heroes' and charms' triggers fired."
#define TRIGGER_ACTS "fire is set, or heal is above 0, or lend is set", "chance is above 0"
#define TRIGGER_EFFECTS                                                                            \
    {NUMBER(Trigger, chance, 0, 1, 1), .unit = "chance", .help = "The chance that it goes off."},  \
        {NUMBER(Trigger, cooldown, 0.01, 3600, 0.1), .unit = "seconds",                            \
         .help = "Time before it can go off again."},                                              \
        {NUMBER(Trigger, after, 0, 3600, 0.5), .unit = "seconds",                                  \
         .help = "How long the hero must have stood.", WHEN("on is still")},                       \
        {REFERENCE(Trigger, fire, "weapons"),                                                      \
         .help = "A weapon fired from where it happened, at the level of the weapon or charm."},   \
        {NUMBER(Trigger, heal, 0, 1e9, 0), .unit = "health",                                       \
         .help = "Healing. A charm gives it for each level."},                                     \
        {FIELD(Trigger, lend, GROUP), .desc = &STATS_DESC,                                         \
         .help = "Stats added for a while. A charm gives them for each level.",                    \
         WHEN("seconds is above 0")},                                                              \
        {NUMBER(Trigger, seconds, 0, 3600, 0), .unit = "seconds",                                  \
         .help = "How long the stats in \"lend\" last. Going off again restarts that time.",       \
         WHEN("lend is set")},

static const Field TRIGGER_FIELDS[] = {{TRIGGER_EVENT, WHEN(TRIGGER_ACTS)}, TRIGGER_EFFECTS};
static const StructDesc TRIGGER_DESC = STRUCT_DESC(Trigger, TRIGGER_FIELDS);

static const Field WEAPON_TRIGGER_FIELDS[] = {
    {TRIGGER_EVENT, WHEN("on is not expiry, or shape is bolt, orbit, zone or beam",
                         "on is hit, kill or expiry, or " HERO_HOLDS, TRIGGER_ACTS)},
    TRIGGER_EFFECTS};
static const StructDesc WEAPON_TRIGGER_DESC = STRUCT_DESC(Trigger, WEAPON_TRIGGER_FIELDS);

#define TRIGGERS(Row, trigger_desc)                                                                \
    FIELD(Row, triggers, LEVELS), .desc = &(trigger_desc), RANGE(1, MAX_TRIGGERS),                 \
                                  .help = "What it does when something happens, keyed from 1 up."

static const Field HERO_FIELDS[] = {
    {SHOWN(HeroRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(HeroRow, description, TEXT), .help = "One line about the hero."},
    {SHOWN(HeroRow, trait, TEXT), .help = "One line about how the hero plays."},
    {ORDER(HeroRow)},
    {ASSET(HeroRow, sprite, "sprites"), .help = "The hero's sprite."},
    {NUMBER(HeroRow, sprite_size, 1, 2000, 76), .presentation = true, .unit = "units",
     .help = "The sprite's width."},
    {FIELD(HeroRow, health, DOUBLE), RANGE(1, 1e9), .default_value = 100,
     .help = "Health at the start."},
    {NUMBER(HeroRow, speed, 0, 5000, 150), .unit = "units a second", .help = "Walking speed."},
    {NUMBER(HeroRow, radius, 1, 200, 12), .unit = "units",
     .help = "The size of the body that foes touch."},
    {REFERENCE(HeroRow, weapon, "weapons"), .help = "The weapon held from the start."},
    {FIELD(HeroRow, extra_weapons, WEIGHTS), .table = "weapons", RANGE(1, MAX_ITEM_LEVEL),
     .help = "Further weapons held from the start, each with its level."},
    {FIELD(HeroRow, charms, WEIGHTS), .table = "charms", RANGE(1, MAX_ITEM_LEVEL),
     .help = "Charms held from the start, each with its level."},
    {FIELD(HeroRow, stats, GROUP), .desc = &STATS_DESC, .help = "What the hero adds to the stats."},
    {TRIGGERS(HeroRow, TRIGGER_DESC)},
};

static const Field LEVEL_FIELDS[] = {
#define X(NAME, field, caption, style, low, high, initial, in, text, ...)                          \
    {#field,                                                                                       \
     FIELD_FLOAT,                                                                                  \
     offsetof(Power, of[POWER_##NAME]),                                                            \
     RANGE(-(high), high),                                                                         \
     .unit = (in),                                                                                 \
     .help = (text),                                                                               \
     .increment = true,                                                                            \
     WHEN(__VA_ARGS__, LEVEL_IS_REACHED)},
    EACH_POWER(X)
#undef X
};
static const StructDesc LEVEL_DESC = STRUCT_DESC(Power, LEVEL_FIELDS);

static const char *const AIMS[] = {"nearest", "facing", "random", "strongest", "densest", NULL};
#define X(NAME, name, ...) #name,
static const char *const SHAPES[] = {EACH_SHAPE(X) NULL};
#undef X
#define X(NAME, name) #name,
static const char *const MOTIONS[] = {EACH_MOTION(X) NULL};
#undef X

static const Field WEAPON_FIELDS[] = {
    {SHOWN(WeaponRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(WeaponRow, description, TEXT), .help = "One line for its card."},
    {ASSET(WeaponRow, icon, "sprites"), .help = "The sprite on its card and in its slot.",
     WHEN(HERO_HOLDS ", or shape is bolt or orbit", HERO_HOLDS ", or sprite is not set")},
    {ASSET(WeaponRow, sprite, "sprites"),
     .help = "The sprite of a bolt, blade or zone, pointing right. A bolt or blade without one "
             "uses the icon.",
     WHEN("shape is bolt, orbit, zone or aura", "shape is not zone, or " HERO_FIRES,
          "shape is not aura, or " HERO_HOLDS)},
    {SHOWN(WeaponRow, spins, FLAG),
     .help = "Whether a bolt's sprite spins. A boomerang's always does.",
     WHEN("shape is bolt", "motion is not boomerang")},
    {SHOWN(WeaponRow, control, FLAG),
     .help = "Its job is to hold foes back, so `balance` expects little damage of it.",
     WHEN(HERO_HOLDS)},
    {NUMBER(WeaponRow, sprite_scale, 0.1, 20, 1.5), .presentation = true,
     .help = "The sprite's width over the attack's.",
     WHEN("shape is bolt, orbit or zone", "shape is not zone, or sprite is set",
          "shape is not zone, or " HERO_FIRES)},
    {ASSET(WeaponRow, sound, "sounds"), .help = "The sound of firing."},
    {SHOWN(WeaponRow, colour, COLOUR), .default_value = 0xFF8A2B,
     .help = "The colour of its glow, trail and card.", WHEN(HERO_FIRES)},
    {NUMBER(WeaponRow, weight, 0, 1e6, 1), .help = "How often the draft offers it; 0 for never.",
     WHEN(NOT_EVOLVED ", or weight is 0")},
    {FIELD(WeaponRow, aim, CHOICE), .choices = AIMS, .help = "What it fires at.",
     WHEN("shape is not aura", HERO_FIRES)},
    {FIELD(WeaponRow, shape, CHOICE), .choices = SHAPES, .help = "The form of its attack."},
    {FIELD(WeaponRow, motion, CHOICE), .choices = MOTIONS,
     .help =
         "How a bolt flies. \"homing\" steers at a foe, \"boomerang\" returns to where it began, "
         "\"bounce\" turns to another foe after each hit, and \"lobbed\" hits only where it "
         "lands.",
     WHEN("shape is bolt", "motion is not bounce, or " HERO_FIRES,
          "motion is not bounce, or " CAN_PIERCE)},
    {REFERENCE(WeaponRow, burst, "weapons"),
     .help = "A weapon fired from each foe hit, or from where a lobbed bolt lands, at this one's "
             "level.",
     WHEN(HERO_FIRES ", or shape is bolt")},
    {FIELD(WeaponRow, levels, LEVELS), .desc = &LEVEL_DESC, RANGE(2, MAX_ITEM_LEVEL),
     .help = "What each level adds, keyed from 2 up.", WHEN(HERO_LEVELS)},
    {TRIGGERS(WeaponRow, WEAPON_TRIGGER_DESC), WHEN(HERO_FIRES)},
#define X(NAME, field, caption, style, low, high, initial, in, text, ...)                          \
    {#field,                                                                                       \
     FIELD_FLOAT,                                                                                  \
     offsetof(WeaponRow, power.of[POWER_##NAME]),                                                  \
     RANGE(low, high),                                                                             \
     .default_value = (initial),                                                                   \
     .unit = (in),                                                                                 \
     .help = (text),                                                                               \
     WHEN(__VA_ARGS__)},
    EACH_POWER(X)
#undef X
};

/* NOLINTEND(bugprone-suspicious-missing-comma) */

static const Field CHARM_FIELDS[] = {
    {SHOWN(CharmRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(CharmRow, description, TEXT), .help = "One line for its card."},
    {ASSET(CharmRow, icon, "sprites"), .help = "The sprite on its card and in its slot."},
    {NUMBER(CharmRow, weight, 0, 1e6, 1), .help = "How often the draft offers it; 0 for never."},
    {INTEGER(CharmRow, max_level, 1, MAX_ITEM_LEVEL, 5), .help = "Its top level."},
    {FIELD(CharmRow, stats, GROUP), .desc = &STATS_DESC,
     .help = "What each level adds to the stats."},
    {TRIGGERS(CharmRow, TRIGGER_DESC)},
};

static const Field EVOLUTION_FIELDS[] = {
    {REFERENCE(EvolutionRow, weapon, "weapons"), .required = true,
     .help = "The weapon that must be at its top level."},
    {REFERENCE(EvolutionRow, charm, "charms"), .required = true,
     .help = "The charm that must be in hand."},
    {REFERENCE(EvolutionRow, into, "weapons"), .required = true,
     .help = "The weapon that replaces the first. It is never offered otherwise."},
};

const StructDesc HERO_DESC = STRUCT_DESC(HeroRow, HERO_FIELDS),
                 WEAPON_DESC = STRUCT_DESC(WeaponRow, WEAPON_FIELDS),
                 CHARM_DESC = STRUCT_DESC(CharmRow, CHARM_FIELDS),
                 EVOLUTION_DESC = STRUCT_DESC(EvolutionRow, EVOLUTION_FIELDS);
