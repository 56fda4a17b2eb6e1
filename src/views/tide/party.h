/* Draws the heroes. They are drawn over the foes with a pale outline, so that they are easy to find
 * in any crowd. */
#pragma once

#include "ui/view.h"
#include "views/tide/hero_poses.h"

void party_draw_shadows(const Frame *frame);
void party_draw(const HeroPoses *poses, const Frame *frame);

/* `scale` is as from frame_hero_scale. */
void party_draw_ghost(Canvas *canvas, const TideArt *art, GhostBody ghost, float scale);
