/* What the draft and the chest share: a run that stands while one player chooses. */
#pragma once

#include "screens/screens.h"
#include "session/seats.h"
#include "tide/snapshot.h"

/* A screen's own struct begins with this. Its context is the Session. */
typedef struct Choosing {
    Scene scene;
    int draft_number;
    bool chosen; /* The command is on its way to the next tick. */
} Choosing;

void choosing_begin(Scene *scene);
/* Pauses if asked to. Returns whether the action is the chooser's to make. */
bool choosing_hears(Choosing *screen, Action action);
void choosing_command(Choosing *screen, CommandKind kind, int argument);
/* Runs the ticks, and gives way to the next choice or to the run. A pilot or a replay may choose at
 * once, so for them the ticks first wait `watching_seconds`. */
void choosing_update(Choosing *screen, int64_t nanoseconds, float watching_seconds);
/* In a party, says whose choice it is. */
void choosing_draw_turn(const Session *session, Vec2 centre);
