/* Places the stage's shapes, and the zones and walls that effects have made, for one step. */
#pragma once

#include "mechanics/scope.h"

/* Returns a record of the effect and its situation, for formulas that are worked out later. */
Fixture fixture_of(Mechanics *mechanics, const Situation *situation, const EffectAction *action,
                   int effect, bool follows);
/* Returns the situation for those formulas. It refers to the fixture. */
Situation fixture_situation(Mechanics *mechanics, const Fixture *fixture);
/* Gives the fixture's place in this step. Returns false if it has ended. */
bool fixture_locate(const Mechanics *mechanics, const Fixture *fixture, Vec2 *place);

/* Adds the zone or wall of a field or wall effect. It stands from the next step on. */
void geometry_add_fixture(Mechanics *mechanics, const Situation *situation,
                          const EffectAction *action, int effect);
/* Works out where every shape stands now, and removes the fixtures that have ended. */
void geometry_place(Mechanics *mechanics);
