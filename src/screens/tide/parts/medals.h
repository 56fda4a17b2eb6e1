/* Draws feats as medals, and lists their rewards. */
#pragma once

#include "progress/tide/progress.h"
#include "ui/description.h"
#include "ui/ui.h"

typedef struct Prize {
    const char *icon;
    ShortString name;
} Prize;

enum { MAX_PRIZES = 8 };

/* Fills in the feat's rewards, and returns how many there are. */
int medal_prizes(const Ui *ui, const TideTables *tables, const FeatRow *feat,
                 Prize prizes[MAX_PRIZES]);
/* Formats a count towards the feat, as a time if it is one. */
ShortString medal_amount(const FeatRow *feat, double count);
/* What to do for a feat that has not been earned. For a secret, that is its hint. */
FilledText medal_task(const Ui *ui, const TideTables *tables, const FeatRow *feat);
/* A secret that has not been earned shows a keyhole. */
void medal_draw(const Ui *ui, const FeatRow *feat, Vec2 centre, float width, bool earned);
/* Draws an earned medal, with the feat's name and rewards beside it. */
void medal_draw_line(const Ui *ui, const TideTables *tables, int feat, Box box);

void medal_draw_progress(const Ui *ui, Progress progress, int feat, Box track);
/* Draws a medal that has yet to be earned, with the feat's task and progress beside it. */
void medal_draw_near(const Ui *ui, Progress progress, int feat, Box box);
