#include "tide/tables/arsenal.h"

#include "tide/tables/facts.h"

/* Conditions join a clause and a fact on purpose. NOLINTBEGIN(bugprone-suspicious-missing-comma) */

static const Field HERO_FIELDS[] = {
    {SHOWN(HeroRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(HeroRow, description, TEXT), .help = "One line about the hero."},
    {SHOWN(HeroRow, trait, TEXT), .help = "One line about how the hero plays."},
    {SHOWN(HeroRow, ability_name, TEXT),
     .help = "The name of what its triggers do on the ability button. With a name, the ability is "
             "shown in the menus and has a dial on the HUD."},
    {SHOWN(HeroRow, ability_description, TEXT), .help = "One line about the ability."},
    {ASSET(HeroRow, ability_icon, "sprites"), .help = "The ability's sprite."},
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
    {FIELD(HeroRow, relics, WEIGHTS), .table = "relics", RANGE(1, MAX_ITEM_LEVEL),
     .help = "Relics held from the start, each with its level."},
    {TAGS(HeroRow)},
    {STATS(HeroRow, STATS_DESC, ITEM_KNOWS), .help = "What the hero adds to the stats."},
    {TRIGGERS(HeroRow, TIDE_TRIGGER_DESC, ITEM_KNOWS, ALL_EVENTS)},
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
static const char *const ATTACK_SHAPES[] = {EACH_SHAPE(X) NULL};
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
    {FIELD(WeaponRow, shape, CHOICE), .choices = ATTACK_SHAPES, .help = "The form of its attack."},
    {FIELD(WeaponRow, motion, CHOICE), .choices = MOTIONS,
     .help =
         "How a bolt flies. \"homing\" steers at a foe, \"boomerang\" returns to where it began, "
         "\"bounce\" turns to another foe after each hit, and \"lobbed\" hits only where it "
         "lands. A \"pet\" hunts the foes within range of whoever fired it, and otherwise stays by "
         "them.",
     WHEN("shape is bolt", "motion is not bounce, or " HERO_FIRES,
          "motion is not bounce, or " CAN_PIERCE)},
    {FIELD(WeaponRow, walls, CHOICE), .choices = REBOUNDS,
     .help = "What a bolt does at a wall or the bounds.", WHEN("shape is bolt")},
    {FIELD(WeaponRow, edge, CHOICE), .choices = REBOUNDS,
     .help = "What a bolt does at the edge of the view.", WHEN("shape is bolt")},
    {FIELD(WeaponRow, follows, FLAG),
     .help = "Whether its attacks move with whoever fired them. A held orbit or beam always does.",
     WHEN("shape is bolt, orbit, zone or beam", "shape is bolt or zone, or " IS_RELEASED)},
    {FORMULA(WeaponRow, max_alive, 0, 20000, 0), .knows = WEAPON_KNOWS,
     .help = "The most of its attacks that one owner has in flight; 0 for no limit.",
     WHEN("shape is bolt, orbit, zone or beam")},
    {REFERENCE(WeaponRow, burst, "weapons"),
     .help = "A weapon fired from each foe hit, or from where a lobbed bolt lands, at this one's "
             "level.",
     WHEN(HERO_FIRES ", or shape is bolt")},
    {FIELD(WeaponRow, levels, LEVELS), .desc = &LEVEL_DESC, RANGE(2, MAX_ITEM_LEVEL),
     .help = "What each level adds, keyed from 2 up.", WHEN(HERO_LEVELS)},
    {TAGS(WeaponRow)},
    {TRIGGERS(WeaponRow, TIDE_TRIGGER_DESC, WEAPON_KNOWS, ALL_EVENTS)},
#define X(NAME, field, caption, style, low, high, initial, in, text, ...)                          \
    {#field,                                                                                       \
     FIELD_FLOAT,                                                                                  \
     offsetof(WeaponRow, power.of[POWER_##NAME]),                                                  \
     RANGE(low, high),                                                                             \
     .default_value = (initial),                                                                   \
     .formula_offset = offsetof(WeaponRow, formulas[POWER_##NAME]),                                \
     .knows = WEAPON_KNOWS,                                                                        \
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
    {TAGS(CharmRow)},
    {STATS(CharmRow, STATS_DESC, ITEM_KNOWS), .help = "What each level adds to the stats."},
    {TRIGGERS(CharmRow, TIDE_TRIGGER_DESC, ITEM_KNOWS, ALL_EVENTS)},
};

static const Field RELIC_FIELDS[] = {
    {SHOWN(CharmRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(CharmRow, description, TEXT), .help = "One line about it."},
    {ASSET(CharmRow, icon, "sprites"), .help = "Its sprite."},
    {NUMBER(CharmRow, weight, 0, 1e6, 1),
     .help = "How often a relic draft offers it; 0 for never."},
    {CONDITION(CharmRow), .knows = KIND_PLAYER, .help = "It is offered only while this is true.",
     WHEN("weight is above 0")},
    {INTEGER(CharmRow, max_level, 1, MAX_ITEM_LEVEL, 1), .help = "Its top level."},
    {TAGS(CharmRow)},
    {STATS(CharmRow, STATS_DESC, ITEM_KNOWS), .help = "What each level adds to the stats."},
    {TRIGGERS(CharmRow, TIDE_TRIGGER_DESC, ITEM_KNOWS, ALL_EVENTS)},
};

static const Field PERK_FIELDS[] = {
    {SHOWN(CharmRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(CharmRow, description, TEXT), .help = "One line for its card."},
    {ASSET(CharmRow, icon, "sprites"), .help = "The sprite on its card."},
    {NUMBER(CharmRow, weight, 0, 1e6, 1), .help = "How often it is offered; 0 for never."},
    {CONDITION(CharmRow), .knows = KIND_PLAYER, .help = "It is offered only while this is true.",
     WHEN("weight is above 0")},
    {INTEGER(CharmRow, max_level, 1, MAX_ITEM_LEVEL, MAX_ITEM_LEVEL), .help = "Its top level."},
    {TAGS(CharmRow)},
    {STATS(CharmRow, STATS_DESC, ITEM_KNOWS), .help = "What each level adds to the stats."},
    {TRIGGERS(CharmRow, TIDE_TRIGGER_DESC, ITEM_KNOWS, ALL_EVENTS)},
};

static const Field PAIRING_FIELDS[] = {
    {SHOWN(CharmRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(CharmRow, description, TEXT), .help = "One line about what it does."},
    {ASSET(CharmRow, icon, "sprites"), .help = "Its sprite."},
    {FIELD(CharmRow, needs, WEIGHTS), .required = true, .essential = true, .table = "families",
     RANGE(1, 3 * MAX_SLOTS),
     .help = "How many weapons, charms and relics of each family a hand must hold."},
    {TAGS(CharmRow)},
    {STATS(CharmRow, STATS_DESC, ITEM_KNOWS), .help = "What it adds to the stats."},
    {TRIGGERS(CharmRow, TIDE_TRIGGER_DESC, ITEM_KNOWS, ALL_EVENTS)},
};

static const char *const DEATHS[] = {"plain", "burnt", "shattered", "crushed", NULL};

static const Field FAMILY_FIELDS[] = {
    {SHOWN(FamilyRow, name, TEXT), .help = "The name that cards show for its tag."},
    {SHOWN(FamilyRow, description, TEXT), .help = "One line about how it plays."},
    {ASSET(FamilyRow, icon, "sprites"), .help = "Its emblem."},
    {SHOWN(FamilyRow, colour, COLOUR), .default_value = 0xB9C6DA, .help = "The colour of its tag."},
    {SHOWN(FamilyRow, death, CHOICE), .choices = DEATHS,
     .help = "How the foes that its weapons kill are shown dying."},
    {ORDER(FamilyRow)},
};

static const Field EVOLUTION_FIELDS[] = {
    {REFERENCE(EvolutionRow, weapon, "weapons"), .required = true,
     .help = "The weapon that must be at its top level."},
    {REFERENCE(EvolutionRow, charm, "charms"), .help = "A charm that must be in hand."},
    {FIELD(EvolutionRow, extra_weapons, WEIGHTS), .essential = true, .table = "weapons",
     RANGE(1, MAX_ITEM_LEVEL),
     .help = "Further weapons that must be in hand, each at that level or its top level. They are "
             "used up."},
    {FIELD(EvolutionRow, charms, WEIGHTS), .essential = true, .table = "charms",
     RANGE(1, MAX_ITEM_LEVEL),
     .help = "Further charms that must be in hand, each at that level or its top level."},
    {CONDITION(EvolutionRow), .knows = KIND_PLAYER,
     .help = "It is offered only while this is true."},
    {REFERENCE(EvolutionRow, into, "weapons"), .required = true,
     .help = "The weapon that replaces the first. It is never offered otherwise."},
};

const StructDesc HERO_DESC = STRUCT_DESC(HeroRow, HERO_FIELDS),
                 WEAPON_DESC = STRUCT_DESC(WeaponRow, WEAPON_FIELDS),
                 CHARM_DESC = STRUCT_DESC(CharmRow, CHARM_FIELDS),
                 RELIC_DESC = STRUCT_DESC(CharmRow, RELIC_FIELDS),
                 PERK_DESC = STRUCT_DESC(CharmRow, PERK_FIELDS),
                 PAIRING_DESC = STRUCT_DESC(CharmRow, PAIRING_FIELDS),
                 FAMILY_DESC = STRUCT_DESC(FamilyRow, FAMILY_FIELDS),
                 EVOLUTION_DESC = STRUCT_DESC(EvolutionRow, EVOLUTION_FIELDS);
