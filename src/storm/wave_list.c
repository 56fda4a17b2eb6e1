/* A course's waves, in the order in which they are played: by `order`, and then by id. */
#include "storm/tables.h"

static bool belongs(const StormTables *tables, Course course, int wave) {
    const StormWaveRow *row = &tables->waves.rows[wave];
    const int borrowed = tables->modes.rows[course.mode].waves;
    return row->mode == (borrowed == NO_ROW ? course.mode : borrowed) &&
           (row->level == NO_ROW || row->level == course.level);
}

static bool comes_before(const StormTables *tables, int a, int b) {
    const int first = tables->waves.rows[a].order, second = tables->waves.rows[b].order;
    return first != second ? first < second : a < b;
}

int course_wave_count(const StormTables *tables, Course course) {
    int count = 0;
    for (int wave = 0; wave < tables->waves.count; wave++) count += belongs(tables, course, wave);
    return count;
}

int course_next_wave(const StormTables *tables, Course course, int after) {
    int next = NO_ROW;
    for (int wave = 0; wave < tables->waves.count; wave++)
        if (belongs(tables, course, wave) &&
            (after == NO_ROW || comes_before(tables, after, wave)) &&
            (next == NO_ROW || comes_before(tables, wave, next)))
            next = wave;
    return next;
}

int course_wave(const StormTables *tables, Course course, int number) {
    int wave = NO_ROW;
    for (int i = 0; i < number; i++) wave = course_next_wave(tables, course, wave);
    return wave;
}
