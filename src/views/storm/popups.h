/* The text that rises from the arena: the points just scored, and the names of the pickups just
 * taken. The memory belongs to the arena given to popups_init. */
#pragma once

#include "render/canvas.h"
#include "render/timed_effects.h"
#include "storm/snapshot.h"

typedef struct Popups {
    TimedEffects scores, names;
    Vec2 half_arena; /* Text is kept within this. */
} Popups;

void popups_init(Popups *popups, Vec2 half_arena, Arena *arena);
/* Takes a STORM_POPUP event. A score that would overlap another is left out. */
void popups_add_score(Popups *popups, const Event *event);
/* Takes a STORM_TOOK event. Names that would overlap are stacked, so that each can be read. */
void popups_add_name(Popups *popups, const Event *event);
void popups_advance(Popups *popups, float seconds);
/* Scores are drawn only if the display options ask for numbers. */
void popups_draw(const Popups *popups, const StormTables *tables, Canvas *canvas);
