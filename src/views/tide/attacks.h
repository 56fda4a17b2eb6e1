/* Draws auras, and the attacks in flight. */
#pragma once

#include "views/tide/frame.h"

/* Auras and zones, which lie on the ground beneath the foes. */
void attacks_draw_fields(const Frame *frame);
/* The other attacks, and the edges of the auras, which must show through a crowd. */
void attacks_draw(const Frame *frame);
void attacks_draw_hostile(const Frame *frame);
