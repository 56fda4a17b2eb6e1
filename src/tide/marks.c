#include "tide/marks.h"

static Mark *mark_at(const Marks *marks, MarkNumber number) {
    return &marks->ring[number & (marks->capacity - 1)];
}

void marks_init(Marks *marks, Arena *arena, int at_least, LimitLog *limits) {
    *marks = (Marks){.capacity = 16384, .oldest = 1, .next = 1, .limits = limits};
    while (marks->capacity < at_least) marks->capacity *= 2;
    marks->ring = ARENA_ARRAY(arena, Mark, marks->capacity);
}

MarkNumber marks_add(Marks *marks, MarkNumber newest, uint32_t blow, GameTime now, GameTime until) {
    if (marks->next - marks->oldest == marks->capacity)
        limit_note(marks->limits, LIMIT_HIT_COOLDOWNS,
                   mark_at(marks, marks->oldest++)->until > now);
    *mark_at(marks, marks->next) = (Mark){newest, until, blow};
    return marks->next++;
}

/* Marks past the foe's limit do not count. As many again are read, only to tell whether that
 * matters. */
bool marks_hold(const Marks *marks, MarkNumber newest, uint32_t blow, GameTime now) {
    MarkNumber number = newest;
    for (int looked = 0; number >= marks->oldest; looked++) {
        if (limit_note(marks->limits, LIMIT_HIT_COOLDOWNS, looked == 2 * MARKS_PER_FOE)) break;
        const Mark *mark = mark_at(marks, number);
        if (mark->blow == blow)
            return mark->until > now &&
                   !limit_note(marks->limits, LIMIT_HIT_COOLDOWNS, looked >= MARKS_PER_FOE);
        number = mark->previous;
    }
    return false;
}

void marks_lapse(Marks *marks, GameTime now) {
    while (marks->oldest < marks->next && mark_at(marks, marks->oldest)->until <= now)
        marks->oldest++;
}

void marks_transfer(Marks *marks, Transfer *transfer) {
    TRANSFER(transfer, &marks->oldest, 1);
    TRANSFER(transfer, &marks->next, 1);
    Mark *first = mark_at(marks, marks->oldest);
    const int count = (int)(marks->next - marks->oldest);
    const int before_wrap = min_i(count, marks->capacity - (int)(first - marks->ring));
    TRANSFER(transfer, first, before_wrap);
    TRANSFER(transfer, marks->ring, count - before_wrap);
}
