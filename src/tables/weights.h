/* A list of rows that each have a number, such as a wave's foes with their chances. */
#pragma once

#include "base/random.h"
#include "tables/rows.h"

typedef struct Weight {
    int row;
    float value;
} Weight;
typedef ROWS(Weight) Weights;

/* Picks a row at random in proportion to its weight. Returns NO_ROW if no weight is positive. */
int weights_draw(Weights weights, Random *random);
/* The same, but it passes over `count` rows. */
int weights_draw_except(Weights weights, Random *random, const int *excluded, int count);
/* Returns the number that goes with a row, or 0 if the row is not listed. */
float weights_value(Weights weights, int row);
/* Whether any weight is positive. */
bool weights_can_draw(Weights weights);
