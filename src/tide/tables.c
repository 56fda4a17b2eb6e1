#include "tide/tables.h"

#include "tide/checks.h"
#include "tide/rules_table.h"

#define ROWS_OF(member, row_shape) FIELD(TideTables, member, TABLE), .shape = &(row_shape)

static const Field TABLES[] = {
    {FIELD(TideTables, rules, GROUP), .shape = &TIDE_RULES_SHAPE,
     .help = "Numbers that hold for every run."},
    {ROWS_OF(heroes, HERO_SHAPE), .required = true, .help = "Who can be played."},
    {ROWS_OF(weapons, WEAPON_SHAPE),
     .help = "Weapons, each composed of an aim, a shape, a motion and numbers."},
    {ROWS_OF(charms, CHARM_SHAPE), .help = "Items that add to the stats."},
    {ROWS_OF(evolutions, EVOLUTION_SHAPE),
     .help = "Which weapon and charm earn which greater weapon."},
    {ROWS_OF(foes, TIDE_FOE_SHAPE), .help = "Foes, bosses and breakable props."},
    {ROWS_OF(formations, TIDE_FORMATION_SHAPE), .help = "How a group of foes arrives."},
    {ROWS_OF(waves, TIDE_WAVE_SHAPE), .help = "Which foes come when."},
    {ROWS_OF(stages, STAGE_SHAPE), .required = true, .help = "Where a run takes place."},
    {ROWS_OF(scenery, SCENERY_SHAPE), .presentation = true,
     .help = "What is strewn over a stage. Nothing collides with it."},
    {ROWS_OF(obstacles, OBSTACLE_SHAPE),
     .help = "What heroes and foes must walk around. Attacks pass over it."},
    {ROWS_OF(sites, SITE_SHAPE),
     .help = "Shrines and items that a stage places far off, to be walked to."},
    {ROWS_OF(pickups, PICKUP_SHAPE), .help = "Gems, items, chests and shrines."},
    {ROWS_OF(dangers, DANGER_SHAPE),
     .help = "Danger levels. The id is what --danger takes, and the first by id is the default."},
    {ROWS_OF(shop, SHOP_SHAPE), .help = "Lasting upgrades, bought with coins between runs."},
    {ROWS_OF(feats, FEAT_SHAPE), .help = "Goals, and what they unlock."},
};
static const Shape TABLES_SHAPE = SHAPE(TideTables, TABLES);

const Schema TIDE_SCHEMA = {"tide", &TABLES_SHAPE, tide_check, tide_advise};
