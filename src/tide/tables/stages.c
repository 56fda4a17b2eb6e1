#include "tide/tables/stages.h"
#include "tide/tables/arsenal.h"

static const char *const LAYOUTS[] = {"scatter", "cluster", "ring", "wall", "around", NULL};

static const Field FORMATION_FIELDS[] = {
    {FIELD(TideFormationRow, layout, CHOICE), .choices = LAYOUTS,
     .help = "Where a group stands. All are off screen but \"around\", a disc over the party."},
    {INTEGER(TideFormationRow, count, 1, 1000000, 1), .help = "Foes in one group."},
    {INTEGER(TideFormationRow, ranks, 1, 100, 1), .help = "How many deep a ring or wall stands.",
     WHEN("layout is ring or wall", "count is above 1")},
    {NUMBER(TideFormationRow, size, 0, 100000, 100), .unit = "units",
     .help = "The radius of a cluster or disc; half the length of a wall.",
     WHEN("layout is cluster, wall or around", "layout is not wall, or count is above ranks")},
};

static const Field WAVE_FIELDS[] = {
    {REFERENCE(TideWaveRow, stage, "stages"), .required = true, .help = "The stage it belongs to."},
    {NUMBER(TideWaveRow, from, 0, 86400, 0), .unit = "seconds",
     .help = "When it begins. Its first group arrives at once."},
    {NUMBER(TideWaveRow, until, 0, 86400, 86400), .unit = "seconds", .help = "When it ends."},
    {FIELD(TideWaveRow, foes, WEIGHTS), .table = "foes", RANGE(0, 1e6), .required = true,
     .help = "Its foes, each with a weight."},
    {FORMULA(TideWaveRow, rate, 0, 1e6, 1), .knows = WORLD_KNOWS, .unit = "foes a second",
     .help = "How fast foes arrive; 0 for one group only.",
     WHEN("until is above from, or rate is 0")},
    {REFERENCE(TideWaveRow, formation, "formations"),
     .help = "How they arrive. Without one, singly from all sides."},
    {INTEGER(TideWaveRow, max_alive, 0, 1000000, 1000000),
     .help = "It waits while this many of its own foes are alive."},
    {FORMULA(TideWaveRow, toughness, 0.001, 1e6, 1), .knows = WORLD_KNOWS,
     .help = "What its foes' health is multiplied by."},
    {NUMBER(TideWaveRow, size, 0.1, 10, 1), .help = "What their radius is multiplied by."},
    {FIELD(TideWaveRow, prize, WEIGHTS), .table = "pickups", RANGE(0, 1e6),
     .help = "Makes its foes elites. Each drops one of these, by weight."},
    {SHOWN(TideWaveRow, herald, TEXT), .help = "A line shown as it begins."},
};

static const char *const WEATHERS[] = {"none",      "snow",  "embers", "mist",
                                       "fireflies", "spray", "dust",   NULL};

static double halfway_from_night(const StageRow *stage, uint32_t colour) {
    return (stage->night >> 1 & 0x7F7F7F) + (colour >> 1 & 0x7F7F7F);
}

static double default_dusk(const void *stage) {
    return halfway_from_night(stage, 0xFFB098);
}

static double default_dawn(const void *stage) {
    return halfway_from_night(stage, 0xFFE0C8);
}

static const Field STAGE_FIELDS[] = {
    {SHOWN(StageRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(StageRow, description, TEXT), .help = "One line about the stage."},
    {ORDER(StageRow)},
    {ASSET(StageRow, icon, "sprites"), .help = "Its emblem."},
    {SHOWN(StageRow, night, COLOUR), .default_value = 0x98A6D4,
     .help = "The light far from any lantern."},
    {SHOWN(StageRow, dusk, COLOUR), .default_of = default_dusk,
     .help = "That light as the run begins. It has faded to night after a quarter of the stage's "
             "time. By default it is a warmer night."},
    {SHOWN(StageRow, dawn, COLOUR), .default_of = default_dawn,
     .help = "That light when the stage's time is up. It rises through the last third. By default "
             "it is a paler night."},
    {SHOWN(StageRow, weather, CHOICE), .choices = WEATHERS,
     .help = "What drifts through the air, besides any rain."},
    {NUMBER(StageRow, weather_amount, 0, 1, 0.5), .presentation = true, .unit = "share",
     .help = "How thick it is.", WHEN("weather is not none")},
    {NUMBER(StageRow, rain, 0, 1, 0), .presentation = true, .unit = "share",
     .help = "How hard it rains. Heavy rain brings lightning."},
    {ASSET(StageRow, ground, "sprites"), .help = "The sprite that tiles the ground."},
    {ASSET(StageRow, beyond, "sprites"),
     .help = "The sprite that tiles what lies outside the heroes' bounds. Without one, that is "
             "deep water behind a line of stones."},
    {ASSET(StageRow, music, "music"), .help = "The music that loops during a run."},
    {NUMBER(StageRow, seconds, 0, 86400, 1200), .unit = "seconds",
     .help = "When the boss arrives."},
    {REFERENCE(StageRow, boss, "foes"),
     .help = "Killing this foe wins. Without one, lasting the time does."},
    {INTEGER(StageRow, relic_drafts, 0, MAX_SLOTS, 0),
     .help = "How many relics each hero chooses. The first is at the start, and the others divide "
             "the stage's seconds evenly."},
    {NUMBER(StageRow, zoom_out, 0.5, 16, 1),
     .help = "What rules.view is multiplied by. About 10 shows 100,000 foes. A wider view needs a "
             "larger obstacle_spacing, to stay within the limit on walls."},
    {INTEGER(StageRow, max_alive, 0, 1000000, 0),
     .help = "Takes the place of rules.max_alive, unless it is 0."},
    {NUMBER(StageRow, cell_size, 4, 400, UNSET), .unit = "units",
     .help = "Takes the place of rules.cell_size. A crowd is fastest with cells as wide as its "
             "common foes."},
    {TAGS(StageRow)},
    {STATS(StageRow, STATS_DESC, WORLD_KNOWS), .help = "What it adds to every hero's stats."},
    {TRIGGERS(StageRow, TIDE_TRIGGER_DESC, WORLD_KNOWS, ALL_EVENTS)},
    {GEOMETRY(StageRow)},
    {FIELD(StageRow, pathfinding, FLAG),
     .help = "Whether foes find their way round the walls of its geometry, and along its bounds. "
             "They always go round obstacles.",
     WHEN("geometry is set")},
    {CROWD(StageRow)},
    {FIELD(StageRow, obstacles, WEIGHTS), .table = "obstacles", RANGE(0, 1e6),
     .help = "What stands in the way, each with a weight.", WHEN("obstacle_chance is above 0")},
    {NUMBER(StageRow, obstacle_spacing, 200, 100000, 500), .unit = "units",
     .help = "The side of the squares that each may hold one obstacle. One too large for its "
             "square is cut down.",
     WHEN("obstacles is set", "obstacle_chance is above 0")},
    {NUMBER(StageRow, obstacle_chance, 0, 1, 0.7), .unit = "chance",
     .help = "The chance that a square does.", WHEN("obstacles is set")},
    {NUMBER(StageRow, obstacle_lane, 0.02, 0.4, 0.1), .unit = "share",
     .help = "The part of a square's side that stays free at each edge.",
     WHEN("obstacles is set", "obstacle_chance is above 0")},
};

static const Field SCENERY_FIELDS[] = {
    {REFERENCE(SceneryRow, stage, "stages"), .required = true, .help = "The stage it belongs to."},
    {ASSET(SceneryRow, sprite, "sprites"), .help = "Its sprite.", WHEN("chance is above 0")},
    {NUMBER(SceneryRow, size, 1, 2000, 60), .unit = "units", .help = "The sprite's width.",
     WHEN("chance is above 0")},
    {NUMBER(SceneryRow, spacing, 50, 100000, 500), .unit = "units",
     .help = "The side of the squares that each may hold one.", WHEN("chance is above 0")},
    {NUMBER(SceneryRow, chance, 0, 1, 0.5), .unit = "chance",
     .help = "The chance that a square does. Rows of one layer and spacing share squares, and "
             "never overlap."},
    {INTEGER(SceneryRow, layer, 1, SCENERY_UPRIGHT, SCENERY_UPRIGHT),
     .help = "1 and 2 lie on the ground, in that order; 3 stands upright.",
     WHEN("chance is above 0")},
};

static const Field OBSTACLE_FIELDS[] = {
    {ASSET(ObstacleRow, sprite, "sprites"),
     .help = "The sprite of one block. Its round base is centred at 70% of its height."},
    {NUMBER(ObstacleRow, radius, 20, 500, 40), .unit = "units", .help = "The radius of one block."},
    {INTEGER(ObstacleRow, count, 1, 50, 1), .help = "Blocks in a row, which make a wall."},
};

static const Field SITE_FIELDS[] = {
    {REFERENCE(SiteRow, stage, "stages"), .required = true, .help = "The stage it belongs to."},
    {FIELD(SiteRow, pickups, WEIGHTS), .table = "pickups", RANGE(0, 1e6), .required = true,
     .help = "What is placed: one of these, by weight."},
    {NUMBER(SiteRow, from, 0, 86400, 0), .unit = "seconds", .help = "When the first is placed."},
    {NUMBER(SiteRow, every, 0, 86400, 0), .unit = "seconds",
     .help = "Time until the next; 0 for one only."},
    {NUMBER(SiteRow, distance, 0, 100000, 1500), .unit = "units",
     .help = "How far from the party."},
    {INTEGER(SiteRow, choices, 1, MAX_SITE_CHOICES, 1),
     .help = "How many different ones stand side by side. Taking one removes the others."},
};

static const char *const EFFECTS[] = {"xp",    "coins",    "heal", "vacuum", "flare",
                                      "chest", "blessing", "none", NULL};

static const Field PICKUP_FIELDS[] = {
    {SHOWN(PickupRow, name, TEXT), .help = "The name that players see."},
    {SHOWN(PickupRow, description, TEXT),
     .help = "One line for the codex, and for when a blessing is taken."},
    {ASSET(PickupRow, sprite, "sprites"),
     .help = "Its sprite. A chest shows SPRITE.open once it is open."},
    {NUMBER(PickupRow, sprite_size, 1, 2000, 28), .presentation = true, .unit = "units",
     .help = "The sprite's width."},
    {ASSET(PickupRow, sound, "sounds"), .help = "The sound of taking it."},
    {SHOWN(PickupRow, colour, COLOUR), .default_value = 0xFFC54D,
     .help = "The colour of its halo."},
    {FIELD(PickupRow, effect, CHOICE), .choices = EFFECTS,
     .help = "What taking it does, besides running its triggers."},
    {NUMBER(PickupRow, value, 0, 1e9, 1),
     .help = "Coins, healing, a flare's damage, or a chest's upgrades (7 at most). A gem looks "
             "like the dearest xp row that it is worth.",
     WHEN("effect is not vacuum, blessing or none, or triggers is set")},
    {NUMBER(PickupRow, coins, 0, 1e9, 0), .help = "Coins in a chest, besides its upgrades.",
     WHEN("effect is chest")},
    {TAGS(PickupRow)},
    {TRIGGERS(PickupRow, TIDE_TRIGGER_DESC, KIND_PLAYER, EVENT_BIT(ON_PICKUP))},
    {STATS(PickupRow, STATS_DESC, ITEM_KNOWS),
     .help = "What a blessing adds to the stats, for the rest of the run.",
     WHEN("effect is blessing")},
    {FIELD(PickupRow, landmark, FLAG),
     .help = "It must be walked to, an arrow points to it, and it outlasts other items."},
    {SHOWN(PickupRow, secret, FLAG), .help = "No arrow points to it.", WHEN("landmark is set")},
    {NUMBER(PickupRow, hold, 0, 3600, 0), .unit = "seconds",
     .help = "How long heroes must stay within rules.hold_reach to take it. Leaving keeps the "
             "progress.",
     WHEN("landmark is set", "effect is not xp")},
    {NUMBER(PickupRow, seconds, 0, 86400, 0), .unit = "seconds",
     .help = "How long it lies there before it vanishes; 0 for ever.", WHEN("effect is not xp")},
};

const StructDesc TIDE_FORMATION_DESC = STRUCT_DESC(TideFormationRow, FORMATION_FIELDS),
                 TIDE_WAVE_DESC = STRUCT_DESC(TideWaveRow, WAVE_FIELDS),
                 STAGE_DESC = STRUCT_DESC(StageRow, STAGE_FIELDS),
                 SCENERY_DESC = STRUCT_DESC(SceneryRow, SCENERY_FIELDS),
                 OBSTACLE_DESC = STRUCT_DESC(ObstacleRow, OBSTACLE_FIELDS),
                 SITE_DESC = STRUCT_DESC(SiteRow, SITE_FIELDS),
                 PICKUP_DESC = STRUCT_DESC(PickupRow, PICKUP_FIELDS);
