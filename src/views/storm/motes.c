#include "views/storm/motes.h"

#include "render/miniature.h"
#include "views/storm/foes.h"
#include "views/storm/marks.h"

/* However small a mote is, it covers this many pixels, since one touch of it hurts. */
static const float LEAST_PIXELS = 6;

enum { STRIP = 64 };

/* How the motes of one row look in this frame. */
typedef struct MoteKit {
    const StormFoeRow *row;
    Miniature miniature;
    Shade colour;
    float pixels;
} MoteKit;

static MoteKit kit_for(const StormFrame *frame, int row) {
    const StormFoeRow *kind = &frame->seen->tables->foes.rows[row];
    const float pixels =
        max_f(kind->size * NEON_WIDTH * frame->canvas->transform.scale, LEAST_PIXELS);
    return (MoteKit){kind,
                     miniature_of(frame->canvas, frame->art->foes[row].body.tube, pixels, 0, true),
                     shade_of(rgb(kind->colour)), pixels};
}

/* One that is warping in is small and dim, so that it is plainly harmless. */
static MiniatureLook look_of(const StormFrame *frame, const MoteKit *kit,
                             const StormFoeSnapshot *mote, Shade glow) {
    const bool is_marked =
        mote->tint != WHITE || mote->is_ally || mote->is_solid || mote->is_slowed;
    const Shade colour =
        glow_over(glow, is_marked ? shade_of(marked_foe_colour(mote, kit->row)) : kit->colour);
    const float presence = mote->arrival < 1 ? 0.3f + 0.4f * mote->arrival : 1,
                pixels = kit->pixels * (0.5f + 0.5f * presence);
    return (MiniatureLook){
        &kit->miniature,
        transform_to_pixels(&frame->canvas->transform, pose_at(mote->pose, frame->blend)),
        {pixels, pixels},
        colour * presence * (0.9f + 0.05f * (float)(mote->visual_seed & 7))};
}

static void flush(Canvas *canvas, Triangles *batch) {
    pool_draw_triangles(&canvas->pool, canvas->renderer, &canvas->atlas, batch);
    batch->count = 0;
}

/* One long loop would leave the processor waiting on each mote's chain of sums, and three short
 * ones let it work on several motes at once. */
static void add_strip(const StormFrame *frame, const MoteKit *kit, Triangles *batch,
                      const StormFoeSnapshot *const motes[], int count) {
    Shade glows[STRIP];
    MiniatureLook looks[STRIP];
    if (batch->count + count > MAX_TRIANGLES) flush(frame->canvas, batch);
    const int first = batch->count;
    for (int i = 0; i < count; i++) glows[i] = storm_foe_glow(frame, motes[i], kit->row);
    for (int i = 0; i < count; i++) looks[i] = look_of(frame, kit, motes[i], glows[i]);
    for (int i = 0; i < count; i++) miniature_put_triangle(batch, first + i, looks[i]);
    batch->count += count;
}

/* Making a kit may empty the atlas, so each row is drawn whole before the next is begun. Returns
 * the next row that has motes, or NO_ROW. */
static int draw_row(const StormFrame *frame, Triangles *batch, int row) {
    const StormSnapshot *seen = frame->seen;
    const StormFoeSnapshot *foe = seen->foes.rows, *const end = foe + seen->foes.count;
    MoteKit kit = {0};
    int next = NO_ROW;
    while (foe < end) {
        const StormFoeSnapshot *strip[STRIP];
        int count = 0;
        for (; foe < end && count < STRIP; foe++) {
            if (foe->row < row || !is_mote(&seen->tables->foes.rows[foe->row])) continue;
            if (foe->row == row)
                strip[count++] = foe;
            else
                next = next == NO_ROW ? foe->row : min_i(next, foe->row);
        }
        if (count > 0 && !kit.row) kit = kit_for(frame, row);
        add_strip(frame, &kit, batch, strip, count);
    }
    flush(frame->canvas, batch);
    return next;
}

void motes_draw(const StormFrame *frame, Triangles *batch) {
    const StormTables *tables = frame->seen->tables;
    int row = 0;
    while (row < tables->foes.count && !is_mote(&tables->foes.rows[row])) row++;
    while (row != NO_ROW) row = draw_row(frame, batch, row);
}
