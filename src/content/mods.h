/* One mod: how it is asked for, and what became of it. */
#pragma once

#include "content/package.h"
#include "tables/manifest.h"

/* A mod to load. It is read from `path`, unless `text` holds its JSON, in which case `path` is only
 * a name for messages. */
typedef struct Mod {
    const char *path, *text;
    /* The mod comes from the player's mods folder. If it has errors, the game starts without it. */
    bool installed;
    bool disabled;
} Mod;

typedef enum ModState {
    MOD_WAITING, /* Its turn to load has not come. */
    MOD_LOADED,
    MOD_DISABLED,
    MOD_SUPERSEDED, /* A newer version of it is there. */
    /* In the states from here on, it has been refused with an error. */
    MOD_BROKEN,
    MOD_UNMET, /* It needs a mod, or a version of the game, that is not there. */
    MOD_IN_CONFLICT,
} ModState;

typedef struct LoadedMod {
    Mod request;
    Package package;
    Manifest manifest; /* A missing id or name defaults to the file's name. */
    /* Another id that it answers to: that of a download such as "brine (1).zip" is "brine". */
    const char *alias;
    bool states_id, states_name;
    ModState state;
    /* Its errors and warnings, and its notes, formatted for printing. */
    const char *report, *notes;
} LoadedMod;

LoadedMod mod_open(Mod request, Schemas games, Arena *arena, Problems *problems);

/* Whether it is loaded, or still waiting for its turn. */
static inline bool mod_is_active(const LoadedMod *mod) {
    return mod->state == MOD_WAITING || mod->state == MOD_LOADED;
}

static inline bool mod_is_refused(const LoadedMod *mod) {
    return mod->state >= MOD_BROKEN;
}

/* Whether the path is a folder, or ends in ".json" or ".zip". Only such a path is loaded from the
 * mods folder. */
bool could_be_a_mod(const char *path);
