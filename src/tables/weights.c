#include "tables/weights.h"

#include <stddef.h>

int weights_draw_except(Weights weights, Random *random, const int *excluded, int count) {
    int row = NO_ROW;
    float total = 0;
    for (int i = 0; i < weights.count; i++) {
        bool is_excluded = false;
        for (int j = 0; j < count; j++) is_excluded |= excluded[j] == weights.rows[i].row;
        if (!is_excluded && random_weighted_pick(random, weights.rows[i].value, &total))
            row = weights.rows[i].row;
    }
    return row;
}

int weights_draw(Weights weights, Random *random) {
    return weights_draw_except(weights, random, NULL, 0);
}

float weights_value(Weights weights, int row) {
    for (int i = 0; i < weights.count; i++)
        if (weights.rows[i].row == row) return weights.rows[i].value;
    return 0;
}

bool weights_can_draw(Weights weights) {
    for (int i = 0; i < weights.count; i++)
        if (weights.rows[i].value > 0) return true;
    return false;
}
