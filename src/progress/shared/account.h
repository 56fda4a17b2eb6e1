/* One game's part of the player's saved progress, and the feats that both games keep in it.
 * Everything is keyed by row id, so the data for a row that is missing from the current tables is
 * left untouched. docs/formats.md lists the keys. */
#pragma once

#include "profile/profile.h"

/* A handle that is passed by value. It does not own the profile. */
typedef struct Account {
    Profile *profile;
    const char *game; /* The id with which its keys begin. */
} Account;

void account_save(Account account);
/* Returns the number stored for an id under a heading, such as "shop". */
int64_t account_get(Account account, const char *heading, const char *id);
/* Stores the number, and returns whether it changed. */
bool account_set(Account account, const char *heading, const char *id, int64_t value);

/* The menus remember what was last chosen for a setup option, such as "hero". Each id has a flag of
 * its own, so a new choice must also clear those of the other ids on offer. */
bool account_is_last_choice(Account account, const char *option, const char *id);
void account_set_last_choice(Account account, const char *option, const char *id, bool is_chosen);

/* `count` is a total that grows during a run. Returns the part of it that has not been credited
 * yet, and records all of it as credited. The record is in the same save as the reward, so a run
 * that is resumed, or collected again after a crash, is paid only what is new. */
int64_t account_take_unpaid(Account account, const char *run_id, const char *heading,
                            const char *id, int64_t count);

/* What either game's row of feats asks for. */
typedef struct FeatGoal {
    const char *id;
    double goal;
    bool total; /* The count adds up over all runs. */
} FeatGoal;

#define GOAL_OF(feat) ((FeatGoal){(feat)->id, (feat)->goal, (feat)->total})

bool account_has_feat(Account account, const char *id);
/* Returns what the feat's count comes to, now that the run has reached `measured`. */
double account_count_with_run(Account account, const char *run_id, FeatGoal feat, double measured);
/* Stores the count towards a feat that has not been earned. If that meets its goal, this earns it
 * and returns true. */
bool account_count_feat(Account account, FeatGoal feat, double count);
/* Returns how much of the feat's goal has been reached, from 0 to 1. */
double account_feat_share(Account account, FeatGoal feat);
