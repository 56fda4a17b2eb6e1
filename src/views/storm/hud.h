/* Prism Storm's HUD, above the arena, and the banners that announce things over it. */
#pragma once

#include "views/shared/mechanics_hud.h"
#include "views/storm/actors.h"
#include "views/storm/playfield.h"

/* A zeroed Banner shows nothing. */
typedef struct Banner {
    ShortString title, line;
    float seconds_left;
} Banner;

enum { STORM_HUD_HEIGHT = 70 };

void banner_feed(Banner *banner, const Ui *ui, const StormTables *tables, const Event *event);
void storm_hud_draw(const Ui *ui, const Playfield *field, const StormArt *art, const Banner *banner,
                    const MechanicsHud *mechanics, HudNotes notes);
