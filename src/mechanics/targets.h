/* Finds the bodies that an effect acts on. */
#pragma once

#include "mechanics/scope.h"

/* Pushes the effect's targets on to Mechanics.candidates, after its filter and its limit. The
 * caller pops them. `situation->origin` is the centre of any search. Returns the radius that was
 * searched, or 0. */
float targets_push(Mechanics *mechanics, Situation *situation, const Effect *effect);
