/* Shows the text of the rule language's announce effect, in both games. Unlike a game's own banner,
 * which its view starts from an event, the text and its time are in the snapshot. */
#pragma once

#include "views/shared/mechanics_hud.h"

/* Draws the latest announcement, for a few seconds of game time. Its first line is centred on `at`.
 */
void announcement_draw(const MechanicsHud *hud, const Ui *ui, const MechanicsSnapshot *seen,
                       GameTime now, Vec2 at);
