/* Saves a run to disk while it is played: its replay, its RunInfo and a periodic savestate go to
 * the player's archive, and a copy of the replay goes to the --record path, if any.
 *
 * Call autosave_open at the start, autosave_update every frame, autosave_finish if the run ends,
 * and autosave_close last. */
#pragma once

#include "app/app.h"
#include "app/game_ui.h"
#include "driver/drive.h"
#include "session/checkpoints.h"

/* Borrows `app`, `game_ui`, `drive` and `checkpoints`. A zeroed Autosave is valid and saves
 * nothing. */
typedef struct Autosave {
    App *app; /* NULL once it is closed. */
    const GameUi *game_ui;
    Drive *drive;             /* Must be recording. */
    Checkpoints *checkpoints; /* Its savestates are kept there too. */
    ShortString id;           /* The run's id in the archive. */
    Path copy;                /* The path of the --record copy, or empty. */
    size_t written;           /* Bytes of the replay handed to the file worker so far. */
    int failures;             /* The file worker's failure count at the last check. */
    GameTime savestate_due;
    int min_speed; /* The lowest game speed used in the run, as a percentage. */
    bool can_continue;
} Autosave;

/* Continues the unfinished run with that `id`, or adds a new run to the archive if `id` is NULL.
 * With `can_continue`, savestates are written and the player may resume the run later. */
Autosave autosave_open(App *app, const GameUi *game_ui, Drive *drive, Checkpoints *checkpoints,
                       const char *id, bool can_continue);
/* Marks the run as kept, so that the archive never prunes it. */
void autosave_keep(const Autosave *autosave);
/* Saves the run's time and score for the menus now, and not only with the next savestate. */
void autosave_summarise(const Autosave *autosave);
/* Queues whatever has been recorded since the last call for writing. `speed` is the player's game
 * speed, as a percentage. */
void autosave_update(Autosave *autosave, int speed);
/* Writes the end of the replay, after which the run cannot be continued, even after a crash. */
void autosave_finish(Autosave *autosave);
/* Saves the run for the last time. Unless autosave_finish was called first, the run can be
 * continued later. `ranked` allows it to be a high score. Returns its rank on its leaderboard, from
 * 1, or 0 if it has none. */
int autosave_close(Autosave *autosave, bool ranked);
