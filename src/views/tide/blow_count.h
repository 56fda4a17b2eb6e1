/* Counts the dead of a great blow on the HUD: "4,812 in one blow". */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

/* A zeroed BlowCount shows nothing. */
typedef struct BlowCount {
    BlowSnapshot blow;
    float shown_kills; /* It runs up to the blow's. */
    float age, seconds_left;
    /* The kills that a blow needs to be shown. It sinks back after each great one. */
    float kills_to_beat;
} BlowCount;

void blow_count_advance(BlowCount *count, const TideSnapshot *seen, float seconds);
void blow_count_draw(const BlowCount *count, const Ui *ui);
