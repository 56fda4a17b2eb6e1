/* Figures: the captioned numbers that cards and the pause screen show, in both games. */
#pragma once

#include "mechanics/tables/bonus.h"
#include "ui/description.h"

/* AS_MORE shows a share with its sign, as in +10%. AS_LESS does so with the sign turned round. */
typedef enum NumberStyle {
    AS_PLAIN,
    AS_PERCENT,
    AS_MORE,
    AS_LESS,
    AS_SECONDS,
    AS_A_SECOND,
    AS_DEGREES
} NumberStyle;

typedef struct Caption {
    const char *text;
    NumberStyle style;
} Caption;

/* What the shared screens need to put a game's rows into words. */
typedef struct Glossary {
    const Ui *ui;
    Tables tables;
    const char *weapons;  /* The name of the table of weapons. */
    const Caption *stats; /* How an addition to each stat is shown. */
    int stat_count;
} Glossary;

typedef struct Figure {
    ShortString label, value;
    double worth;     /* It is higher for a better value, and is only for comparing two levels. */
    const char *when; /* For a trigger's number, its event in words. Otherwise NULL. */
} Figure;

enum { MAX_FIGURES = 32 };

typedef struct Figures {
    Figure list[MAX_FIGURES];
    int count, left_out;
} Figures;

ShortString format_styled(const Ui *ui, double value, NumberStyle style);

static inline bool bonus_has_stat(const Bonus *bonus, int stat) {
    return bonus->formulas[stat] || bonus->of[stat] != 0;
}

/* A number of a row. A plain one counts `times` times. A formula gives the whole value, and is
 * "Varies" if it has no present value in the scope. */
Figure figure_of_number(const Ui *ui, Caption caption, Number number, const FormulaScope *scope,
                        double times);
/* The same for what a bonus adds to a stat, as in "Might (fire weapons)" and "+10%". */
Figure figure_of_bonus(const Glossary *glossary, const Bonus *bonus, int stat,
                       const FormulaScope *scope, double times);

void figures_add(Figures *figures, Figure figure);
/* Adds a figure for each stat that the bonus has. */
void figures_add_bonus(Figures *figures, const Glossary *glossary, const Bonus *bonus,
                       const FormulaScope *scope, double times);
