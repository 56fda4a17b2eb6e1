/* Says which of Ember Tide's moments are staged; see views/shared/staging.h. */
#pragma once

#include "views/shared/staging.h"
#include "views/tide/effects.h"
#include "views/tide/sounds.h"

typedef struct Moments {
    Staging staging;
    int player;         /* Whose evolution or revival it is. */
    uint32_t last_blow; /* The serial of the last huge one. */
} Moments;

void moments_feed(Moments *moments, const Ui *ui, const TideTables *tables, const Event *event);
/* Call it after sounds_advance, which is what notices a great blow and a surge's arrival. */
void moments_advance(Moments *moments, const Sounds *sounds, Camera *camera,
                     const TideSnapshot *seen, float seconds);
