/* Prism Storm's HUD, above the arena. */
#pragma once

#include "views/shared/mechanics_hud.h"
#include "views/storm/art.h"
#include "views/storm/banner.h"
#include "views/storm/playfield.h"

enum { STORM_HUD_HEIGHT = 70 };

void storm_hud_draw(const Ui *ui, const Playfield *field, const StormArt *art,
                    const StormBanner *banner, const MechanicsHud *mechanics, HudNotes notes);
