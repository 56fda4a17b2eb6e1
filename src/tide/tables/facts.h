/* The facts that the conditions in Ember Tide's descriptors name (see tables/condition.h). Each
 * depends on other rows, or on all of a weapon's levels, so a clause on siblings cannot state it.
 */
#pragma once

#include "tables/condition.h"

/* Facts about a weapon. */
#define HERO_HOLDS "a hero can hold it"
#define HERO_FIRES "a hero can fire it"
#define HERO_LEVELS "a hero can fire it above level 1"
#define FOE_FIRES "a foe can fire it"
#define IS_RELEASED "a foe, a trigger or a burst can fire it"
#define HERO_AIMS "a hero fires it with an aim other than facing"
#define SEEKS_TARGETS "a hero fires it as a homing or bouncing bolt or as a pet"
#define LANDS_UNAIMED "it can land on a spot without a target"
#define NOT_EVOLVED "no evolution makes it"
#define CAN_BE_SEVERAL "amount can be above 1"
#define CAN_PIERCE "pierce can be above 0"
#define CAN_SLOW "slow can be above 0"
#define CAN_BURN "burn can be above 0"
#define CAN_LINGER "linger can be above 0"
#define CAN_HOLD_COURSE "turn can be 0"
/* A fact about one of a weapon's levels. */
#define LEVEL_IS_REACHED "a hero can fire it at that level"

/* Facts about a foe. */
#define SPAWNS "it is more than another foe's phase"
#define NOT_PROP "it is not a prop"
#define CHANGES_FORM "the foe has phases or is one"
#define FOE_WALKS "the foe's speed is above 0"

/* Facts about a feat. */
#define WEAPON_IS_OFFERED "a draft can offer that weapon"
#define CHARM_IS_OFFERED "a draft can offer that charm"

/* Facts about the tables as a whole. */
#define ANY_BOSS "a stage has a boss"
#define ANY_OBSTACLES "a stage has obstacles"
#define ANY_SHOP "the shop has an upgrade"
#define ANY_HOMING "a homing bolt's turn can be 0"
#define ANY_KNOCKBACK "a weapon has knockback"
#define ANY_BURN "a weapon burns"
#define ANY_CRITICAL "a weapon or a stat gives critical hits"
#define ANY_HASTE "a stat gives haste"
#define ANY_REVIVALS "a stat gives revivals"
#define ANY_SKIPS "a stat gives skips"

void tide_survey(const void *rows, Facts *facts);
