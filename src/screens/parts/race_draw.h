/* Draws a session's race: the ghost in the world, the standing in the HUD, and the results' chart.
 * The session must have a race. */
#pragma once

#include "session/session.h"

/* `world` and `blend` are those with which the world was drawn. */
void race_draw_ghosts(const Session *session, ViewTransform world, float blend);
/* Draws in the canvas's present transform, which should be the HUD's. */
void race_draw_standing(const Session *session);
void race_draw_results(const Session *session, Box box);

/* Formats a lead with its sign, as in "+1,240". */
ShortString format_lead(int64_t lead);
/* Green for ahead, and orange for behind. */
uint32_t lead_colour(int64_t lead);
