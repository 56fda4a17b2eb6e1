/* Draws auras, and the attacks in flight. */
#pragma once

#include "views/tide/frame.h"

/* Draws the heroes' auras and zones, which lie on the ground beneath the foes. */
void attacks_draw_fields(const Frame *frame);
/* Draws the heroes' other attacks, and the edges of auras and zones, which must show over a
 * crowd. */
void attacks_draw(const Frame *frame);
/* A foe's zone lies beneath the foes, and its edge between them and the heroes. */
void attacks_draw_hostile_floors(const Frame *frame);
void attacks_draw_hostile_edges(const Frame *frame);
/* Draws the foes' other attacks, which go over everything. */
void attacks_draw_hostile(const Frame *frame);
