/* The benchmarks' scenes. Each is an ordinary mod on top of the frozen tables (frozen.h), so the
 * benchmarks time the real game. */
#pragma once

#include "base/error.h"
#include "content/content.h"

/* The size of the largest crowds: those of `water` and `flood-run`. */
enum { FLOOD_FOES = 100000 };

/* Describes a scene in which foes chase a stationary hero and nobody dies. */
typedef struct BenchCrowd {
    int foes, giants;
    double disc;     /* The radius of the disc in which the foes spawn. */
    double zoom_out; /* 0 counts as 1. */
    int max_alive;   /* 0 for exactly the number of foes and giants. */
    bool unarmed;
    const char *more; /* The text of a second mod, or NULL. */
} BenchCrowd;

/* For BenchCrowd.more; docs/performance.md describes each. */
extern const char RULES_MOD[], WATER_MOD[], MASSACRE_MOD[];

/* Both load a scene's content, or return NULL if its tables fail to load. `mod` is JSON text. */
Content *scene_crowd(BenchCrowd crowd, Error *error);
Content *scene_of(const char *mod, Error *error);
/* Loads the tables in data/, and not the frozen ones. */
Content *scene_shipped(Error *error);
