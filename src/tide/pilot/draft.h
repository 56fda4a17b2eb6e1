/* The pilot's choice in a draft. It builds towards evolutions. It judges items by their numbers and
 * never by their ids, so it also works with mods. */
#pragma once

#include "tide/snapshot.h"

Command pilot_choose_offer(const TideSnapshot *seen, const HeroSnapshot *hero);
