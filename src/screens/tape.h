/* Keeps a run in the player's archive: its replay grows on the disk as it is played, and its label
 * says how it went. */
#pragma once

#include "driver/drive.h"
#include "profile/archive.h"
#include "screens/front.h"

/* Borrows all three. A zeroed Tape keeps nothing. */
typedef struct Tape {
    Archive *archive;
    const Front *front;
    Drive *drive;   /* It is recording. */
    Words id;       /* It outlasts the end. */
    size_t written; /* of the recording */
    int least_speed;
} Tape;

Tape tape_begin(Archive *archive, const Front *front, Drive *drive);
/* Hands what has been recorded since the last call to the worker. */
void tape_follow(Tape *tape, int speed);
/* Ends the recording. Returns the run's place among the high scores, or 0. */
int tape_end(Tape *tape, bool ranked);
