#include "views/shared/cover_map.h"

/* The map reaches this many cells beyond the view, so that the window's edge is not taken for a
 * group's. */
enum { MARGIN = 8 };

/* The cells are fixed in the world, so that the shading does not crawl as the view moves. */
void cover_map_begin(CoverMap *map, Box visible, float radius) {
    const float least = max_f(visible.width / (COVER_COLUMNS - 2 * MARGIN - 1),
                              visible.height / (COVER_ROWS - 2 * MARGIN - 1)),
                side = ceilf(max_f(least, 1.8f * radius));
    map->per_unit = 1 / side;
    map->origin = vec2((floorf(visible.x / side) - MARGIN) * side,
                       (floorf(visible.y / side) - MARGIN) * side);
    map->columns = min_i((int)(visible.width / side) + 2 * MARGIN + 1, COVER_COLUMNS);
    map->rows = min_i((int)(visible.height / side) + 2 * MARGIN + 1, COVER_ROWS);
    memset(map->cover, 0, (size_t)map->rows * sizeof map->cover[0]);
}

/* A foe counts for more than its own area, so that a loosely packed group is still solid. */
void cover_map_add(CoverMap *map, Vec2 place, float radius, float weight) {
    const Vec2 at = cover_map_cell(map, place);
    if (!(at.x >= 0 && at.y >= 0 && at.x < (float)(map->columns - 1) &&
          at.y < (float)(map->rows - 1)))
        return;
    const int column = (int)at.x, row = (int)at.y;
    const float side = 2.7f * radius * map->per_unit, right = at.x - (float)column,
                area = weight * side * side, upper = area * (at.y - (float)row),
                lower = area - upper;
    map->cover[row][column] += lower * (1 - right);
    map->cover[row][column + 1] += lower * right;
    map->cover[row + 1][column] += upper * (1 - right);
    map->cover[row + 1][column + 1] += upper * right;
}

static void blur_line(float *cell, int count, ptrdiff_t step) {
    float before = *cell;
    for (int i = 0; i + 1 < count; i++, cell += step) {
        const float own = *cell;
        *cell = (before + 2 * own + cell[step]) / 4;
        before = own;
    }
}

void cover_map_finish(CoverMap *maps, int count) {
    CoverMap *const map = maps;
    float *const cells = (float *)map->cover;
    for (int row = 0; row < map->rows; row++) {
        for (const CoverMap *other = maps + 1; other < maps + count; other++)
            for (int column = 0; column < map->columns; column++)
                map->cover[row][column] += other->cover[row][column];
        for (int column = 0; column < map->columns; column++)
            map->cover[row][column] = min_f(map->cover[row][column], 1);
        blur_line(map->cover[row], map->columns, 1);
    }
    for (int column = 0; column < map->columns; column++)
        blur_line(cells + column, map->rows, COVER_COLUMNS);
}

float cover_map_bareness(const CoverMap *map, Vec2 at) {
    const float x = clamp_f(at.x, 0, (float)map->columns - 1.001f),
                y = clamp_f(at.y, 0, (float)map->rows - 1.001f);
    const int column = (int)x, row = (int)y;
    const float *lower = &map->cover[row][column], *upper = &map->cover[row + 1][column];
    return 1 - mix_f(mix_f(lower[0], lower[1], x - (float)column),
                     mix_f(upper[0], upper[1], x - (float)column), y - (float)row);
}
