/* Logic shared by the draft and chest screens, during which game time stops while one player
 * chooses. */
#pragma once

#include "screens/screens.h"
#include "session/seats.h"
#include "tide/snapshot.h"

/* The first member of a screen's own struct. The scene's context is the Session. */
typedef struct Choosing {
    Scene scene;
    int draft_number; /* Identifies the draft that this screen was opened for. */
    bool chosen;      /* A command has been queued for the next tick. */
} Choosing;

void choosing_begin(Scene *scene);
/* Opens the pause screen if the action asks for it. Returns whether the screen should handle the
 * action: it must come from the choosing player, after a short guard time and before they have
 * chosen. */
bool choosing_accepts(Choosing *screen, Action action);
/* Queues the choosing player's answer. */
void choosing_command(Choosing *screen, CommandKind kind, int argument);
/* Advances the session, and once the choice is made, closes the screen or replaces it with the next
 * choice's. A pilot or a replay may choose at once, so unless a local player is choosing, the ticks
 * first wait `watching_seconds` to let the screen be seen. */
void choosing_update(Choosing *screen, int64_t nanoseconds, float watching_seconds);
/* With several players, draws a banner that says whose turn it is. */
void choosing_draw_turn(const Session *session, const TideSnapshot *seen, Vec2 centre);
