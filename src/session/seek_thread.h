/* Has a replay surveyed on a thread of its own, and seeks by what that has found so far. */
#pragma once

#include "driver/survey.h"

typedef struct Seeker Seeker;

/* Borrows a replay that drive_create_playback has taken. Nothing happens until it is started. */
Seeker *seeker_create(const Replay *replay);
void seeker_start(Seeker *seeker);
void seeker_destroy(Seeker *seeker);

/* The survey stands still between these two. */
const Survey *seeker_hold(Seeker *seeker);
void seeker_let_go(Seeker *seeker);
