/* What a run multiplies a plain number by, written as a formula. A formula gives the whole value,
 * so a patch that turns such a number into one must spell this out. These functions serve
 * Schema.multiplier, and return "" for a number that counts once. */
#pragma once

#include "tables/schema.h"

/* A status's damage, speed, damage taken and stats count for each stack, times its strength. */
ShortString multiplier_in_status(const NumberSite *site);
/* The row's own stats count for each level. */
ShortString multiplier_of_levelled_stats(const NumberSite *site);
/* In an ITEM_STACKING row, so do the healing, damage and buffs of its triggers. */
ShortString multiplier_in_stacking_item(const NumberSite *site);
