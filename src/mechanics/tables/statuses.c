#include "mechanics/tables/statuses.h"

const char *const REFRESHES[] = {"restart", "strongest", "longest", "extend", NULL};

static const Field COUNTER_FIELDS[] = {
    {SHOWN(CounterRow, name, TEXT),
     .help = "With a name, the counter of a player or of the party is shown during a run."},
    {SHOWN(CounterRow, colour, COLOUR), .default_value = 0xFFC54D,
     .help = "The colour in which it is shown.", WHEN("name is set")},
    {SHOWN(CounterRow, hidden_at_zero, FLAG),
     .help = "Whether it is left off the screen while it is 0.", WHEN("name is set")},
    {FIELD(CounterRow, party, FLAG),
     .help = "Whether there is one for the whole run, and not one for each holder."},
    {FIELD(CounterRow, start, DOUBLE), RANGE(-1e15, 1e15), .help = "Its value at first."},
    {FIELD(CounterRow, min, DOUBLE), RANGE(-1e15, 1e15), .default_value = -1e15,
     .help = "Its least value."},
    {FIELD(CounterRow, max, DOUBLE), RANGE(-1e15, 1e15), .default_value = 1e15,
     .help = "Its greatest value."},
};

const StructDesc COUNTER_DESC = STRUCT_DESC(CounterRow, COUNTER_FIELDS);
