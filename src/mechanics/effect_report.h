/* Tells the run's observer of each effect as it acts. */
#pragma once

#include "mechanics/mechanics.h"

/* Call it only if Events.observe_effect is set. */
void effect_report(const Mechanics *mechanics, const EffectAction *action);
