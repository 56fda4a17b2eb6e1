/* Where the pilot would like to go, if nothing were in the way. */
#pragma once

#include "storm/pilot/aim.h"

/* Returns Outlook.lure. `prism` is the one that it means to fire through, or NULL. */
Vec2 choose_lure(const Outlook *outlook, int seat, Target target, const ShapeSnapshot *prism);
