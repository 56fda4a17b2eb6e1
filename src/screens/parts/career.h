/* The link between a run in the window and the player's progress, for either game. It decides when
 * the run's earnings are credited, and announces each feat on a plate that slides in over the HUD.
 *
 * A game's CareerType has a `create` of its own, which calls career_create. The other functions
 * here are its `destroy`, `follow` and `draw_announcement`. */
#pragma once

#include "session/session.h"

/* The rows of the feats that a run has earned, in the order in which it earned them. */
typedef struct EarnedFeats {
    const int *rows;
    int count;
} EarnedFeats;

/* What differs between the games. */
typedef struct CareerHooks {
    /* Credits what the run has earned and not yet received, and saves that if it cannot wait. */
    EarnedFeats (*collect)(void *earnings, const Session *session);
    /* Draws a feat on the plate. `tables` points to the game's own tables. */
    void (*draw_feat)(const Ui *ui, const void *tables, int feat, Box box);
    /* Returns the run's coins, so that each is credited at once. It may be NULL. */
    int64_t (*coins)(const void *snapshot);
} CareerHooks;

/* Earnings are collected whenever one of these changes, and when the run ends. */
typedef struct CareerWatch {
    int64_t second, coins;
    int journal_count;
    Outcome outcome;
} CareerWatch;

typedef struct Career {
    const Session *session;
    const CareerHooks *hooks;
    void *earnings; /* The game allocates this from `arena`. */
    Arena arena;
    CareerWatch collected_at;
    EarnedFeats feats;
    int announced;      /* How many announcements have finished. The current one has this index. */
    float announced_at; /* The UI time at which the current one began, or 0 if there is none. */
} Career;

Career *career_create(const Session *session, const CareerHooks *hooks);
void career_destroy(void *career);
void career_follow(void *career);
void career_draw_announcement(const void *career);

/* A run that does not count has earned none. */
EarnedFeats career_earned_feats(const Session *session);
