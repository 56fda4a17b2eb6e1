/* The runs that the player has recorded. In the replays folder each is ID.replay, and beside it
 * ID.json, a label that says how it went, so that listing them simulates nothing. */
#pragma once

#include "base/short_string.h"
#include "profile/kv_store_file.h"

typedef struct RunInfo {
    ShortString id;
    ShortString name;    /* The player's own for it, or empty. */
    ShortString version; /* of the program that recorded it */
    ShortString game;
    ShortString kind;   /* The options that set its high scores apart, as "stage=marsh danger=0". */
    ShortString tables; /* Their hash, or empty for a release's own. */

    ShortString
        conversion; /* The id of the total conversion whose progress it belongs to, or empty. */

    /* For showing: the stage or mode, and its sprite; and lists, between bars, of what else was
     * chosen and of the sprites of the build. */
    ShortString place, emblem, terms, icons;

    int64_t time;  /* when it began or was last continued, by wall_time */
    int64_t rules; /* The rules version. Each version has its own high scores. */
    int64_t players, outcome, score, seconds;
    int64_t speed;      /* The least game speed in it, as a percentage. */
    int64_t flags;      /* of ReplayFlag */
    int64_t ranked;     /* 1 if it may be a high score. */
    int64_t kept;       /* 1 if it is never to be pruned. */
    int64_t unfinished; /* 1 while it can be continued. */

    bool read_only; /* Its file is not ours to write. */
} RunInfo;

/* A zeroed Archive is empty, and kept nowhere. It borrows the worker. */
typedef struct Archive {
    Path folder;
    Worker *worker;
    RunInfo *runs; /* newest first */
    int count, capacity;
} Archive;

/* Fails if a label was damaged or newer, as kv_store_open does. */
bool archive_open(Archive *archive, const char *folder, Worker *worker, Error *error);
void archive_release(Archive *archive);

/* A label holds until the next run is added or removed. */
RunInfo *archive_add(Archive *archive, const char *game, int64_t time);
/* Makes a run that is there the newest. */
RunInfo *archive_renew(Archive *archive, const char *id, int64_t time);
/* NULL if there is none. */
RunInfo *archive_find(const Archive *archive, const char *id);
void archive_save(const Archive *archive, const RunInfo *info);
/* Deletes the replay too. */
void archive_remove(Archive *archive, const RunInfo *info);

/* Empty if the archive is kept nowhere. The second is for an unfinished run's image. */
Path archive_replay_path(const Archive *archive, const char *id);
Path archive_savestate_path(const Archive *archive, const char *id);

/* Returns the first item of a list between bars, and steps past it. */
ShortString text_list_take(const char **list);
void text_list_append(ShortString *list, const char *item);
