#include "tide/tables/tables.h"

#include "tide/tables/checks.h"
#include "tide/tables/facts.h"
#include "tide/tables/language.h"
#include "tide/tables/rules.h"

#define ROWS_OF(member, row_desc) FIELD(TideTables, member, TABLE), .desc = &(row_desc)

static const Field TABLES[] = {
    {FIELD(TideTables, rules, GROUP), .desc = &TIDE_RULES_DESC,
     .help = "Numbers that hold for every run."},
    {ROWS_OF(heroes, HERO_DESC), .required = true, .help = "Who can be played."},
    {ROWS_OF(weapons, WEAPON_DESC),
     .help = "Weapons, each composed of an aim, a shape, a motion and numbers."},
    {ROWS_OF(charms, CHARM_DESC), .help = "Items that add to the stats."},
    {ROWS_OF(relics, RELIC_DESC),
     .help =
         "Items that take no slot, and change a rule at a price. They have drafts of their own."},
    {ROWS_OF(perks, PERK_DESC), .help = "Small upgrades that take no slot. They fill a draft or a "
                                        "chest that has too little else."},
    {ROWS_OF(families, FAMILY_DESC),
     .help = "Build families. A row belongs to one by having its id as a tag."},
    {ROWS_OF(pairings, PAIRING_DESC),
     .help = "What a hand gains for as long as it holds enough of certain families."},
    {ROWS_OF(evolutions, EVOLUTION_DESC),
     .help =
         "Which items earn which greater weapon. Several for one weapon are offered as a choice."},
    {ROWS_OF(foes, TIDE_FOE_DESC), .help = "Foes, bosses and breakable props."},
    {ROWS_OF(formations, TIDE_FORMATION_DESC), .help = "How a group of foes arrives."},
    {ROWS_OF(waves, TIDE_WAVE_DESC), .help = "Which foes come when."},
    {ROWS_OF(stages, STAGE_DESC), .required = true, .help = "Where a run takes place."},
    {ROWS_OF(scenery, SCENERY_DESC), .presentation = true,
     .help = "What is strewn over a stage. Nothing collides with it."},
    {ROWS_OF(obstacles, OBSTACLE_DESC),
     .help = "What heroes and foes must walk around. Attacks pass over it."},
    {ROWS_OF(sites, SITE_DESC),
     .help = "Shrines and items that a stage places far off, to be walked to."},
    {ROWS_OF(pickups, PICKUP_DESC), .help = "Gems, items, chests and shrines."},
    {ROWS_OF(dangers, DANGER_DESC),
     .help = "Danger levels. The id is what --danger takes, and the first by id is the default."},
    {ROWS_OF(shop, SHOP_DESC), .help = "Lasting upgrades, bought with coins between runs."},
    {ROWS_OF(feats, FEAT_DESC), .help = "Goals, and what they unlock."},
    {ROWS_OF(challenges, CHALLENGE_DESC),
     .help = "Runs with a fixed, odd setup. A feat names each, and gives it its text."},
    {STATUSES_TABLE(TideTables, TIDE_STATUS_DESC)},
    {COUNTERS_TABLE(TideTables)},
};
static const StructDesc TABLES_DESC = STRUCT_DESC(TideTables, TABLES);

const Schema TIDE_SCHEMA = {"tide",      &TABLES_DESC,     tide_check,     tide_advise,
                            tide_survey, &TIDE_VOCABULARY, tide_multiplier};
