/* What tells a player about a landmark before it is taken: its name and price, the time for which
 * it will stay, and the ring within which it must be held. */
#pragma once

#include "views/tide/frame.h"

/* Draws on the ground. */
void landmarks_draw_rings(const Frame *frame);
void landmarks_draw_labels(const Frame *frame, const Ui *ui);
/* Draws the time left of a pickup that will vanish, as an arc round a badge and a number under it.
 */
void landmarks_draw_countdown(const Frame *frame, const PickupSnapshot *pickup, Vec2 badge,
                              float radius);
