/* Remembers which blow has hit which foe, so that it cannot hit that foe again too soon.
 *
 * Marks are numbered as they are made and kept in a ring, each linked to the same foe's previous
 * one. Nothing is ever freed: marks fall off the old end as they lapse. If the ring fills, the
 * oldest lapses early. The memory belongs to the arena given to marks_init. */
#pragma once

#include "base/arena.h"
#include "sim/limit.h"
#include "sim/transfer.h"

/* Numbers count from 1, so a foe whose newest mark is 0 has none. */
typedef int64_t MarkNumber;

/* A foe remembers this many of its newest marks, which bounds the cost of asking. */
enum { MARKS_PER_FOE = 512 };

typedef struct Mark {
    MarkNumber previous;
    GameTime until;
    uint32_t blow;
} Mark;

typedef struct Marks {
    Mark *ring;
    int capacity;
    MarkNumber oldest, next;
    LimitLog *limits;
} Marks;

void marks_init(Marks *marks, Arena *arena, int at_least, LimitLog *limits);
/* Returns the foe's new newest mark. */
MarkNumber marks_add(Marks *marks, MarkNumber newest, uint32_t blow, GameTime now, GameTime until);
bool marks_hold(const Marks *marks, MarkNumber newest, uint32_t blow, GameTime now);
void marks_lapse(Marks *marks, GameTime now);
void marks_transfer(Marks *marks, Transfer *transfer);
