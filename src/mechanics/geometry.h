/* Places the stage's shapes, and the zones and walls that effects have made, for one step. */
#pragma once

#include "mechanics/scope.h"

/* Adds the zone or wall of a field or wall effect. It stands from the next step on. */
void geometry_add_fixture(Mechanics *mechanics, const Situation *situation,
                          const EffectAction *action, int effect);
/* Works out where every shape stands now, and removes the fixtures that have ended. */
void geometry_place(Mechanics *mechanics);
