/* Prism Storm's own screens, and its parts of the shared ones. */
#pragma once

#include "screens/front.h"

extern const Front STORM_FRONT;
extern const SceneType STORM_MODES_SCREEN;
extern const PosterType STORM_POSTER;

/* In the settings: 1 if the mouse fires without its button being held. */
#define MOUSE_ALWAYS_FIRES "storm.mouse_always_fires"

void storm_draw_summary(const Ui *ui, const void *snapshot);
void storm_draw_results(const struct Session *session, Box box);
