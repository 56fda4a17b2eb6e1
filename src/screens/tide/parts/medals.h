/* Feats as players see them. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

typedef struct Prize {
    const char *icon;
    ShortString name;
} Prize;

enum { MAX_PRIZES = 7 };

/* What a feat gives. Returns how many it wrote. */
int medal_prizes(const Ui *ui, const TideTables *tables, const FeatRow *feat,
                 Prize prizes[MAX_PRIZES]);
void medal_draw(const Ui *ui, const FeatRow *feat, Vec2 centre, float width, bool earned);
/* An earned medal, with its name and its prizes beside it. */
void medal_draw_line(const Ui *ui, const TideTables *tables, int feat, Box box);
