/* Announces the feats that a run earns, one after another, on a plate that slides in over the HUD.
 */
#pragma once

#include "ui/ui.h"

/* Zero this at the start of a run. */
typedef struct FeatNews {
    int told;    /* How many announcements have finished. The current one has this index. */
    float since; /* The UI time at which the current one began, or 0 if there is none. */
} FeatNews;

void feat_news_update(FeatNews *news, const Ui *ui, int earned);
/* Draws the empty plate, and gives the box for its contents. Returns false if there is no news. */
bool feat_news_draw_plate(const FeatNews *news, const Ui *ui, Box *contents);
