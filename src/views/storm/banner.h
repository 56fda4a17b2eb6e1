/* The banner over the arena that announces a level's goal, a wave, a chain or an award. */
#pragma once

#include "storm/snapshot.h"
#include "ui/ui.h"

/* A zeroed StormBanner shows nothing. */
typedef struct StormBanner {
    ShortString title, line;
    float age, seconds;
    bool is_opening; /* It goes by the run's clock, and nothing interrupts it. */
} StormBanner;

/* Returns the banner that says what a level is about, which is blank in a mode with no goal. */
StormBanner storm_banner_opening(const Ui *ui, const StormSnapshot *seen);
void storm_banner_advance(StormBanner *banner, const StormSnapshot *seen, float seconds);
void storm_banner_feed(StormBanner *banner, const Ui *ui, const StormTables *tables,
                       const Event *event);
/* It is negative once the banner has gone. */
float storm_banner_seconds_left(const StormBanner *banner);
void storm_banner_draw(const StormBanner *banner, Canvas *canvas);
