/* The pilot's choice in a draft. A novice picks at random. An average pilot follows the tags and
 * the evolutions that the cards hint at, and makes mistakes. An expert also weighs the numbers,
 * builds towards evolutions, and rerolls, banishes and skips to keep to that plan. Items are never
 * judged by their ids, so this also works with mods. */
#pragma once

#include "tide/snapshot.h"

/* Returns the drafting player's command for the open draft. */
Command pilot_choose_offer(Pilot *pilot, const TideSnapshot *seen);
