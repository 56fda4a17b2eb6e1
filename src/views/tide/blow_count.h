/* Counts the dead of a large blow on the HUD: "4,812 in one blow". The count follows any blow that
 * rivals the recent best. A great blow, which gets a sound and slow motion, must also double that
 * best, and sounds.c detects it. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

/* A zeroed BlowCount shows nothing. */
typedef struct BlowCount {
    BlowSnapshot blow;
    float shown_kills; /* It runs up to the blow's. */
    float age, seconds_left;
    /* The kills that a blow needs to be shown. It sinks back after each one that is. */
    float kills_to_beat;
} BlowCount;

void blow_count_advance(BlowCount *count, const TideSnapshot *seen, float seconds);
void blow_count_draw(const BlowCount *count, const Ui *ui);
