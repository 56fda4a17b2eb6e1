#include "views/storm/motes.h"

#include "render/miniature.h"
#include "views/storm/foes.h"
#include "views/storm/marks.h"

/* However small a mote is, it covers this many pixels, since one touch of it hurts. */
static const float LEAST_PIXELS = 6;

/* How the motes of one row look in this frame. */
typedef struct MoteKit {
    int row;
    Miniature miniature;
    Shade colour;
    float pixels;
} MoteKit;

static MoteKit kit_for(const StormFrame *frame, int row) {
    const StormFoeRow *kind = &frame->seen->tables->foes.rows[row];
    const float pixels =
        max_f(kind->size * NEON_WIDTH * frame->canvas->transform.scale, LEAST_PIXELS);
    return (MoteKit){row,
                     miniature_of(frame->canvas, frame->art->foes[row].body.tube, pixels, 0, true),
                     shade_of(rgb(kind->colour)), pixels};
}

/* One that is warping in is small and dim, so that it is plainly harmless. */
static MiniatureLook look_of(const StormFrame *frame, const MoteKit *kit,
                             const StormFoeSnapshot *mote) {
    const StormFoeRow *row = &frame->seen->tables->foes.rows[mote->row];
    const bool is_marked =
        mote->tint != WHITE || mote->is_ally || mote->is_solid || mote->is_slowed;
    Shade colour = is_marked ? shade_of(marked_foe_colour(mote, row)) : kit->colour;
    if (crowd_touches(&mote->crowd)) colour = glow_over(storm_foe_glow(frame, mote, row), colour);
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

/* Making a kit may empty the atlas, so each row is drawn whole before the next is begun. Returns
 * the next row that has motes, or NO_ROW. */
static int draw_row(const StormFrame *frame, Triangles *batch, int row) {
    const StormSnapshot *seen = frame->seen;
    MoteKit kit = {.row = NO_ROW};
    int next = NO_ROW;
    for (const StormFoeSnapshot *foe = seen->foes.rows; foe < seen->foes.rows + seen->foes.count;
         foe++) {
        if (foe->row < row || !is_mote(&seen->tables->foes.rows[foe->row])) continue;
        if (foe->row > row) {
            next = next == NO_ROW ? foe->row : min_i(next, foe->row);
            continue;
        }
        if (kit.row == NO_ROW) kit = kit_for(frame, row);
        miniature_put_triangle(batch, batch->count++, look_of(frame, &kit, foe));
        if (batch->count == MAX_TRIANGLES) flush(frame->canvas, batch);
    }
    flush(frame->canvas, batch);
    return next;
}

void motes_draw(const StormFrame *frame, Triangles *batch) {
    for (int row = 0; row != NO_ROW;) row = draw_row(frame, batch, row);
}
