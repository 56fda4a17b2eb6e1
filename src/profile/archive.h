/* The runs that the player has recorded. In the replays folder each is ID.replay, and beside it
 * ID.json, a label that says how it went, so that listing them simulates nothing. */
#pragma once

#include "base/words.h"
#include "profile/ledger_file.h"

typedef struct Label {
    Words id;
    Words name;    /* The player's own for it, or empty. */
    Words version; /* of the program that recorded it */
    Words game;
    Words kind;   /* The options that set its high scores apart, as "stage=marsh danger=0". */
    Words tables; /* Their hash, or empty for a release's own. */

    Words conversion; /* The id of the total conversion whose progress it belongs to, or empty. */

    /* For showing: the stage or mode, and its sprite; and lists, between bars, of what else was
     * chosen and of the sprites of the build. */
    Words place, emblem, terms, icons;

    int64_t time;  /* when it began or was last continued, by wall_time */
    int64_t rules; /* The rules version. Each version has its own high scores. */
    int64_t players, outcome, score, seconds;
    int64_t speed;      /* The least game speed in it, as a percentage. */
    int64_t marks;      /* of RunMark */
    int64_t ranked;     /* 1 if it may be a high score. */
    int64_t kept;       /* 1 if it is never to be pruned. */
    int64_t unfinished; /* 1 while it can be continued. */

    bool sealed; /* Its file is not ours to write. */
} Label;

/* A zeroed Archive is empty, and kept nowhere. It borrows the worker. */
typedef struct Archive {
    Path folder;
    Worker *worker;
    Label *labels; /* newest first */
    int count, capacity;
} Archive;

/* Fails if a label was damaged or newer, as ledger_open does. */
bool archive_open(Archive *archive, const char *folder, Worker *worker, Error *error);
void archive_release(Archive *archive);

/* A label holds until the next run is added or removed. */
Label *archive_add(Archive *archive, const char *game, int64_t time);
/* Makes a run that is there the newest. */
Label *archive_renew(Archive *archive, const char *id, int64_t time);
/* NULL if there is none. */
Label *archive_find(const Archive *archive, const char *id);
void archive_save(const Archive *archive, const Label *label);
/* Deletes the replay too. */
void archive_remove(Archive *archive, const Label *label);

/* Empty if the archive is kept nowhere. The second is for an unfinished run's image. */
Path archive_replay_path(const Archive *archive, const char *id);
Path archive_shortcut_path(const Archive *archive, const char *id);

/* Returns the first item of a list between bars, and steps past it. */
Words label_take(const char **list);
void label_append(Words *list, const char *item);
