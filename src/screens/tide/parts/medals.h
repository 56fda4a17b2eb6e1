/* Draws feats as medals, and lists their rewards. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

typedef struct Prize {
    const char *icon;
    ShortString name;
} Prize;

enum { MAX_PRIZES = 7 };

/* Fills in the feat's rewards, and returns how many there are. */
int medal_prizes(const Ui *ui, const TideTables *tables, const FeatRow *feat,
                 Prize prizes[MAX_PRIZES]);
void medal_draw(const Ui *ui, const FeatRow *feat, Vec2 centre, float width, bool earned);
/* Draws an earned medal, with the feat's name and rewards beside it. */
void medal_draw_line(const Ui *ui, const TideTables *tables, int feat, Box box);
