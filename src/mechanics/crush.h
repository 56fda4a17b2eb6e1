/* Crushes the foes that a current or a surge squeezes too hard. Only a foe that is being carried
 * can be crushed, so a crowd that merely chases never is, and the damage always has a cause to
 * credit. */
#pragma once

#include "mechanics/mechanics.h"

void crush_apply(Mechanics *mechanics);
