/* Draws what the snapshot holds besides figures: pickups, auras and attacks. */
#pragma once

#include "views/tide/frame.h"

/* Auras and zones, which lie on the ground beneath the foes. */
void things_draw_fields(const Frame *frame);
void things_draw_pickups(const Frame *frame);
/* The other attacks, and the edges of the auras, which must show through a crowd. */
void things_draw_attacks(const Frame *frame);
void things_draw_hostile_attacks(const Frame *frame);
