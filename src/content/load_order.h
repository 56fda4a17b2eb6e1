/* The order in which mods load. */
#pragma once

#include "content/relations.h"

/* Fills `order` with the mods' indices in load order. This is the given order, except that each mod
 * comes after those under its "requires" and "after". */
void mods_order(ModList list, int *order);
