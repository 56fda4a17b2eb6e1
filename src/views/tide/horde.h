/* Draws the tiny foes, each as one miniature. All that a larger foe shows with more quads, such as
 * its statuses and the flash of a hit, is folded into the miniature's colour. So is the night, and
 * the horde is therefore drawn after the light map. The memory belongs to the arena given to
 * horde_init. */
#pragma once

#include "render/lighting.h"
#include "views/tide/foe_survey.h"

typedef struct Horde {
    struct HordeKit *kits;      /* Per-frame drawing data, one for each row of the foes table. */
    struct HordeBatch *batches; /* The threads fill these, and they are then drawn in order. */
    LightGrid light;            /* The night, with the moonlight that drifts over the horde. */
    float ground_luma;
} Horde;

void horde_init(Horde *horde, const TideTables *tables, float ground_luma, Arena *arena);
void horde_draw(Horde *horde, const Frame *frame, const LightGrid *night, const FoeSurvey *survey);
