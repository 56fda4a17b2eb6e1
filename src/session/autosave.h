/* Keeps a run on the disk as it is played: in the player's archive, and wherever --record says. */
#pragma once

#include "app/app.h"
#include "app/game_ui.h"
#include "driver/drive.h"

/* Borrows all three. A zeroed Tape keeps nothing. */
typedef struct Tape {
    App *app; /* NULL once it is closed. */
    const Front *front;
    Drive *drive; /* It is recording. */
    Words id;     /* in the archive */
    Path copy;    /* for --record, or empty */
    size_t written;
    int failures; /* of the worker, when it was last asked */
    GameTime shortcut_due;
    int least_speed;
    bool can_continue;
} Tape;

/* With an `id` it goes on with that unfinished run, and otherwise adds one. */
Tape tape_open(App *app, const Front *front, Drive *drive, const char *id, bool can_continue);
/* Spares the run from pruning. */
void tape_keep(const Tape *tape);
/* Hands what has been recorded since the last call to the worker. */
void tape_follow(Tape *tape, int speed);
/* Writes the replay's end, so that whatever happens next, the run is over. */
void tape_finish(Tape *tape);
/* Without tape_finish before it, this leaves the run to be continued. Returns the run's place among
 * the high scores, or 0. */
int tape_close(Tape *tape, bool ranked);
