/* The player's recorded runs. Each is stored in the replays folder as ID.replay, with its metadata
 * (a RunInfo) beside it in ID.json, so that runs can be listed without simulating them. */
#pragma once

#include "base/short_string.h"
#include "profile/kv_store_file.h"
#include "profile/text_list.h"

/* What is known of a replay that the player has copied in. */
typedef enum Verification {
    VERIFICATION_UNREAD,
    VERIFICATION_PENDING,
    VERIFICATION_PASSED,
    VERIFICATION_FAILED
} Verification;

typedef struct RunInfo {
    ShortString id;
    ShortString name;    /* The name that the player gave the run, or empty. */
    ShortString player;  /* The name of whoever played it, or empty. */
    ShortString version; /* The version of the program that recorded the run. */
    ShortString game;
    ShortString kind;   /* The options that select its leaderboard: "stage=marsh danger=0". */
    ShortString tables; /* The hash of the run's tables, or empty for a release's unmodded ones. */

    /* The id of the total conversion whose progress the run belongs to, or empty. */
    ShortString conversion;

    /* For display. `place` names the stage or mode, and `emblem` is its sprite. `terms` lists the
     * other options chosen, and `icons` the sprites of the build; see text_list.h for both. */
    ShortString place, emblem, terms, icons;

    int64_t time; /* The wall_time at which the run began or was last continued. */
    /* Counts up as runs begin or are continued, so it orders them even if the clock was wrong. It
     * is 0 for a run of Tidestorm 1.0. */
    int64_t serial;
    int64_t rules; /* The rules version. Each version has its own high scores. */
    int64_t players, outcome, score, seconds;
    int64_t speed;      /* The lowest game speed used in the run, as a percentage. */
    int64_t flags;      /* ReplayFlag bits. */
    int64_t ranked;     /* 1 if the run is eligible for a leaderboard. */
    int64_t kept;       /* 1 if the run must never be pruned. */
    int64_t unfinished; /* 1 while the run can be continued. */

    bool read_only; /* ID.json must not be overwritten: a newer version wrote it, for example. */

    /* The player put the file there. Only its `name` and `kept` are saved, since the rest is read
     * from the replay, which may be replaced. Until then `game` is empty. */
    bool is_imported;
    Verification verification;
    ShortString fault; /* Why its verification failed. */
} RunInfo;

/* A zeroed Archive is empty and in memory only. The archive does not own the worker. */
typedef struct Archive {
    Path folder;
    Worker *worker;
    RunInfo *runs; /* newest first */
    int count, capacity;
} Archive;

/* Reads the metadata of every replay in the folder. Like kv_store_open, it returns false if a file
 * is damaged or from a newer version, but the archive is still usable. */
bool archive_open(Archive *archive, const char *folder, Worker *worker, Error *error);
/* Adds the replays that have been put in the folder since then. It fails in the same way. No
 * removal may be waiting in the worker's queue. */
bool archive_scan(Archive *archive, Error *error);
void archive_release(Archive *archive);

/* Adds a run in memory; archive_save writes it. Any RunInfo pointer is valid only until a run is
 * added, touched or removed. */
RunInfo *archive_add(Archive *archive, const char *game, int64_t time);
/* Sets the time of a run, which must exist, and moves it to the front as the newest. */
RunInfo *archive_touch(Archive *archive, const char *id, int64_t time);
/* Returns NULL if no run has that id. */
RunInfo *archive_find(const Archive *archive, const char *id);
void archive_save(const Archive *archive, const RunInfo *info);
/* Removes the run, and deletes its metadata, replay and savestate files. */
void archive_remove(Archive *archive, const RunInfo *info);

/* Both return "" if the archive is in memory only. A savestate is used to resume an unfinished run
 * quickly. */
Path archive_replay_path(const Archive *archive, const char *id);
Path archive_savestate_path(const Archive *archive, const char *id);
