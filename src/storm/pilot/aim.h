/* What the pilot shoots at, and how it uses the prisms that its dashes leave. */
#pragma once

#include "storm/pilot/outlook.h"

typedef struct Target {
    const StormFoeSnapshot *foe; /* NULL if there is nothing to shoot. */
    Vec2 place;                  /* Where a shot would meet it. */
} Target;

Target choose_target(const Outlook *outlook);
/* Whether the target's armour faces the ship. */
bool target_is_guarded(const Outlook *outlook, Target target);

/* Returns the prism that is best placed to be fired through at the target, or NULL. */
const ShapeSnapshot *choose_prism(const Outlook *outlook, Target target);
/* Returns the direction to shoot in, or zero if there is no target. `prism` may be NULL. */
Vec2 choose_aim(const Outlook *outlook, Target target, const ShapeSnapshot *prism);
