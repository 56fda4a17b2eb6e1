/* Draws the motes, which come in tens of thousands, as one triangle each. */
#pragma once

#include "views/storm/frame.h"

/* Call it after bloom_spread, with nothing queued. `batch` is scratch space. */
void motes_draw(const StormFrame *frame, Triangles *batch);
