/* Prism Storm's HUD, above the arena, and the banners that announce things over it. */
#pragma once

#include "views/shared/mechanics_hud.h"
#include "views/storm/actors.h"
#include "views/storm/playfield.h"

/* A zeroed Banner shows nothing. */
typedef struct Banner {
    ShortString title, line;
    float age, seconds;
    bool is_opening; /* It goes by the run's clock, and nothing interrupts it. */
} Banner;

enum { STORM_HUD_HEIGHT = 70 };

void banner_advance(Banner *banner, const StormSnapshot *seen, float seconds);
void banner_feed(Banner *banner, const Ui *ui, const StormTables *tables, const Event *event);
void storm_hud_draw(const Ui *ui, const Playfield *field, const StormArt *art, const Banner *banner,
                    const MechanicsHud *mechanics, HudNotes notes);

/* Returns the banner that says what a level is about, which is blank in a mode with no goal. */
Banner banner_opening(const Ui *ui, const StormSnapshot *seen);
