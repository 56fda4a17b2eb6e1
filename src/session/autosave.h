/* Keeps a run on the disk as it is played: in the player's archive, and wherever --record says. */
#pragma once

#include "app/app.h"
#include "app/game_ui.h"
#include "driver/drive.h"

/* Borrows all three. A zeroed Autosave keeps nothing. */
typedef struct Autosave {
    App *app; /* NULL once it is closed. */
    const GameUi *game_ui;
    Drive *drive;   /* It is recording. */
    ShortString id; /* in the archive */
    Path copy;      /* for --record, or empty */
    size_t written;
    int failures; /* of the worker, when it was last asked */
    GameTime savestate_due;
    int min_speed;
    bool can_continue;
} Autosave;

/* With an `id` it goes on with that unfinished run, and otherwise adds one. */
Autosave autosave_open(App *app, const GameUi *game_ui, Drive *drive, const char *id,
                       bool can_continue);
/* Spares the run from pruning. */
void autosave_keep(const Autosave *autosave);
/* Hands what has been recorded since the last call to the worker. */
void autosave_follow(Autosave *autosave, int speed);
/* Writes the replay's end, so that whatever happens next, the run is over. */
void autosave_finish(Autosave *autosave);
/* Without autosave_finish before it, this leaves the run to be continued. Returns the run's place
 * among the high scores, or 0. */
int autosave_close(Autosave *autosave, bool ranked);
