/* Draws a stage's bounds, walls and zones. What stops a hero is built of stones, and beyond the
 * bounds lies deep water. Call the functions in this order. */
#pragma once

#include "views/tide/scenery.h"

/* Removes the upright scenery that stands where no hero can. */
void tide_geometry_clear_scenery(const Frame *frame, Pieces *pieces);
void tide_geometry_add_stones(const Frame *frame, const Scenery *scenery, Pieces *pieces);
/* Draws what lies on the ground, beneath the foes and the light map. */
void tide_geometry_draw_ground(const Frame *frame, const Scenery *scenery);
/* Draws the edges and currents of zones, which must show over a crowd and in the dark. */
void tide_geometry_draw_unlit(const Frame *frame);
