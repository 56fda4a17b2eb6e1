/* The light of a stage. It fades from dusk to night, and grows to dawn as the stage's time runs
 * out. The heroes' lanterns and the bosses make pools in it. */
#pragma once

#include "render/lighting.h"
#include "views/tide/frame.h"

/* Returns the lights that are multiplied over the ground and the crowd. */
Lights daylight_lights(const Frame *frame);
/* Draws the light that is added to the ground: the lanterns' pools, and the glow of the low sun.
 * A pale ground gets less, since it would be stained or bleached. `night` falls from 1 to 0 as
 * the sun rises. */
void daylight_draw_pools(const Frame *frame, float ground_luma, float night);
