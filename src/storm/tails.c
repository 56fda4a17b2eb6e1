#include "storm/tails.h"

#include "storm/zones.h"

static Segment *segment_at(const StormRun *run, int index) {
    return store_record(&run->segments, index);
}

/* All segments start inside the head, so that a shot from any side can still hit the head. */
void tail_grow(StormRun *run, int head) {
    const StormFoeRow *row = storm_foe_row(run, head);
    StormFoe *foe = storm_foe(run, head);
    Id *link = &foe->tail;
    for (int nth = 0; nth < row->segments; nth++) {
        const float size =
            row->size * mix_f(row->tail_start, row->tail_end, (float)nth / (float)row->segments);
        const int index = store_add(&run->segments, store_place(&run->foes, head), size, 0);
        if (limit_note(run->limits, LIMIT_MAX_SEGMENTS, index == NOBODY)) return;
        *segment_at(run, index) = (Segment){.head = store_id(&run->foes, head),
                                            .heading = foe->heading,
                                            .row = foe->row,
                                            .arrives = foe->arrives};
        *link = store_id(&run->segments, index);
        link = &segment_at(run, index)->next;
    }
}

void tail_follow(StormRun *run, int head) {
    const float spacing = store_radius(&run->foes, head) * storm_foe_row(run, head)->tail_spacing;
    Vec2 leader = store_place(&run->foes, head);
    for (int index = store_find(&run->segments, storm_foe(run, head)->tail); index != NOBODY;) {
        Segment *segment = segment_at(run, index);
        const Vec2 behind =
            vec2_limit(vec2_sub(store_place(&run->segments, index), leader), spacing);
        segment->heading = vec2_unit_or(vec2_scale(behind, -1), segment->heading);
        leader = zones_keep_out(run, vec2_add(leader, behind), store_radius(&run->segments, index));
        store_move(&run->segments, index, leader);
        index = store_find(&run->segments, segment->next);
    }
}

void tail_shift(StormRun *run, int head, Vec2 offset) {
    for (int index = store_find(&run->segments, storm_foe(run, head)->tail); index != NOBODY;
         index = store_find(&run->segments, segment_at(run, index)->next))
        store_shift(&run->segments, index, offset);
}

void tail_remove(StormRun *run, Id first) {
    for (int index = store_find(&run->segments, first); index != NOBODY;) {
        const Segment segment = *segment_at(run, index);
        storm_emit(run, (Event){.kind = STORM_SHED,
                                .row = segment.row,
                                .place = store_place(&run->segments, index)});
        store_remove(&run->segments, index);
        index = store_find(&run->segments, segment.next);
    }
}

int tail_head(const StormRun *run, int segment) {
    return store_find(&run->foes, segment_at(run, segment)->head);
}

Found tails_sweep(const StormRun *run, Vec2 from, Vec2 to, float radius) {
    const Found near = grid_sweep(&run->segment_grid, from, to, radius);
    Found met = {near.indices, 0};
    for (int i = 0; i < near.count; i++)
        if (storm_now(run) >= segment_at(run, near.indices[i])->arrives &&
            !(storm_foe(run, tail_head(run, near.indices[i]))->flags & IS_ALLY))
            met.indices[met.count++] = near.indices[i];
    return met;
}
