/* Shows a hero's ability in a run: a dial on the HUD, and a cue at the hero when it is ready. Only
 * a hero whose row has an `ability_name` gets these. Any other ability is a chip of the shared HUD.
 */
#pragma once

#include "views/shared/mechanics_hud.h"
#include "views/tide/frame.h"

/* Returns whether the player's ability is shown by this module. */
bool ability_has_dial(const TideSnapshot *seen, int player);

typedef struct DialLayout {
    Vec2 centre;
    float radius;
    bool shows_name; /* To the right of the dial. */
} DialLayout;

/* Draws the ability's icon in a ring that fills as it recharges. `key` names the player's button,
 * or is "". */
void ability_draw_dial(const Ui *ui, const TideSnapshot *seen, const MechanicsHud *hud, int player,
                       const char *key, DialLayout layout);
/* Draws an ability's icon over its hero for a moment as it becomes ready, since that is where the
 * player is looking. */
void ability_draw_cues(const Frame *frame, const MechanicsHud *hud);
