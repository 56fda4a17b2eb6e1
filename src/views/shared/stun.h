/* The mark of a stunned foe, in both games. */
#pragma once

#include "render/draw.h"

/* Draws stars that circle round `centre`, on a flattened ring of that radius. */
void stun_draw(Canvas *canvas, Vec2 centre, float radius, float time);
