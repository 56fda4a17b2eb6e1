/* Test helpers that load tables and drive runs. Everything that they return is freed at the end of
 * the test. */
#pragma once

#include "content/content.h"
#include "driver/drive.h"
#include "support/test.h"

typedef struct Loaded {
    Tables tables;        /* Its rows are NULL after an error. */
    const char *problems; /* The errors and warnings, formatted as the game prints them. */
} Loaded;

/* Applies the mod's JSON on top of the base's. Messages call them mod.json and base.json. */
Loaded try_tables(const Schema *schema, const char *base, const void *mod, size_t mod_size);
/* Like try_tables, but any error or warning fails the test. */
Tables load_tables(const Schema *schema, const char *base, const char *mod);
/* Loads every game's shipped tables with a mod on top. Any error or warning fails the test. */
const Content *shipped_content(const char *mod);
/* Like shipped_content, but takes a list of mods, and problems do not fail the test. */
const Content *load_mods(const Mod *mods, int count);
/* content_destroy, in the form that test_defer takes. */
void release_content(void *content);
const char *dump_of(Tables tables);
/* Destroys the problems, and returns them formatted as the game prints them. */
const char *keep_problems(Problems *problems);

Drive *start_drive(const Game *game, Tables tables, Setup setup, SeatKind seats);
/* Ticks until game time reaches `seconds` or the run ends. */
void drive_until(Drive *drive, double seconds);
/* Plays a replay to its end and returns the final state hash. Fails the test if playback does not
 * match the recording. */
uint64_t verified_hash(const Bytes *file);
uint64_t verified_file_hash(const char *path);
/* Returns how many events of that kind are in the run's queue. */
int count_events(const Run *run, int kind);

/* Reads a setup code against the shipped tables. A code that is refused fails the test. */
Setup setup_of_code(const Game *game, const char *code);
