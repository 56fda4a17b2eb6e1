/* The pilot's choice in a draft. It builds towards evolutions, and knows no row by its id. */
#pragma once

#include "tide/snapshot.h"

Command pilot_choose_offer(const TideSnapshot *seen, const HeroSnapshot *hero);
