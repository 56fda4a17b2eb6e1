#include "mechanics/counters.h"

static const CounterRow *row_of(const Rulebook *book, Symbol name) {
    static const CounterRow UNDECLARED = {.min = -1e15, .max = 1e15};
    const int row = book->counters.count ? table_find(book->tables.schema->desc, book->tables.rows,
                                                      "counters", name.name)
                                         : NO_ROW;
    return row == NO_ROW ? &UNDECLARED : &book->counters.rows[row];
}

double counter_read(const Mechanics *mechanics, Body body, Symbol name) {
    const CounterRow *row = row_of(&mechanics->book, name);
    const Variable *variable =
        variable_find(mechanics, row->party ? WORLD_HOLDER : holder_find(mechanics, body),
                      VARIABLE_COUNTER, name.key);
    return variable && mechanics_now(mechanics) < variable->time
               ? variable->value
               : clamp_d(row->start, row->min, row->max);
}

void counter_write(Mechanics *mechanics, Body body, Symbol name, double value, GameTime until) {
    const CounterRow *row = row_of(&mechanics->book, name);
    Variable *variable =
        variable_ensure(mechanics, row->party ? WORLD_HOLDER : holder_ensure(mechanics, body),
                        VARIABLE_COUNTER, name.key);
    if (!variable) return;
    variable->value = clamp_d(value, row->min, row->max);
    variable->time = until;
}

int firings_read(const Mechanics *mechanics, Body owner, int weapon) {
    const Variable *variable =
        variable_find(mechanics, holder_find(mechanics, owner), VARIABLE_FIRINGS, (uint64_t)weapon);
    return variable ? (int)variable->value : 0;
}

int firings_count(Mechanics *mechanics, Body owner, int weapon) {
    Variable *variable = variable_ensure(mechanics, holder_ensure(mechanics, owner),
                                         VARIABLE_FIRINGS, (uint64_t)weapon);
    return variable ? (int)(variable->value = clamp_d(variable->value + 1, 1, 1e9)) : 1;
}
