#include "views/tide/landmarks.h"

#include "ui/description.h"
#include "ui/widgets.h"

/* In page units. */
static const float LABEL_RANGE = 300, LABEL_WIDTH = 156;

static const PickupRow *landmark_row(const Frame *frame, const PickupSnapshot *pickup) {
    const PickupRow *row = pickup->row == NO_ROW ? NULL : &frame->tables->pickups.rows[pickup->row];
    return row && row->landmark &&
                   box_holds(box_grown(frame->visible, 200 * frame->zoom), pickup->pose.now)
               ? row
               : NULL;
}

/* Draws that share of a ring, clockwise from the top. */
static void draw_dial(Canvas *canvas, Vec2 centre, float radius, float width, float share,
                      Colour colour) {
    draw_arc(canvas, LAYER_PAINT, centre, radius, TAU / 4, -TAU * share, width, colour);
}

void landmarks_draw_rings(const Frame *frame) {
    enum { DASHES = 24 };
    const TideSnapshot *seen = frame->seen;
    const float reach = tide_hold_reach(frame->tables, seen->stage), unit = frame_page_unit(frame);
    for (const PickupSnapshot *pickup = seen->pickups.rows;
         pickup < seen->pickups.rows + seen->pickups.count; pickup++) {
        const PickupRow *row = landmark_row(frame, pickup);
        if (!row || row->hold <= 0 || pickup->held >= 1) continue;
        const Colour dash = rgba(row->colour, 0.75f);
        draw_mask(frame->canvas, LAYER_LIGHT, MASK_RIM, pickup->pose.now, reach, 1,
                  rgba(row->colour, 0.25f));
        for (int i = 0; i < DASHES; i++)
            draw_arc(frame->canvas, LAYER_PAINT, pickup->pose.now, reach,
                     frame->time / 4 + TAU * (float)i / DASHES, TAU / DASHES / 2, 2.5f * unit,
                     dash);
        draw_dial(frame->canvas, pickup->pose.now, reach, 7 * unit, pickup->held, rgb(row->colour));
    }
}

void landmarks_draw_countdown(const Frame *frame, const PickupSnapshot *pickup, Vec2 badge,
                              float radius) {
    if (pickup->seconds_left == INFINITY) return;
    const float unit = frame_page_unit(frame),
                whole = frame->tables->pickups.rows[pickup->row].seconds;
    const Colour colour = rgb(pickup->seconds_left < 5 ? 0xFF8A6A : WHITE);
    draw_dial(frame->canvas, badge, radius, 3 * unit, pickup->seconds_left / whole, colour);
    draw_text(frame->canvas, vec2(badge.x, badge.y - radius - 11 * unit),
              NUMBER_TEXT((int)ceilf(pickup->seconds_left)),
              (TextStyle){.size = 16 * unit,
                          .colour = colour,
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 3 * unit});
}

static float nearest_hero_distance(const Frame *frame, Vec2 place) {
    float nearest = INFINITY;
    for (int player = 0; player < frame->seen->players; player++)
        if (frame->seen->heroes[player].standing)
            nearest = min_f(nearest, vec2_distance(frame_hero(frame, player), place));
    return nearest;
}

/* `top` is the middle of the label's upper edge, on the page. */
static void draw_label(const Frame *frame, const Ui *ui, const PickupRow *row, Vec2 top,
                       float width, float opacity) {
    enum { MAX_LINES = 4 };
    const FilledText line = DESCRIPTION_OF(ui, TIDE_SCHEMA, frame->tables, row, NULL);
    const TextStyle style = {
        .size = 13, .colour = rgba(CREAM, opacity), .align = ALIGN_CENTRE, .room = width - 12};
    const float height = paragraph_size(ui->canvas, line.text, style, MAX_LINES).y;
    draw_pill(ui->canvas, (Box){top.x - width / 2, top.y, width, height + 32}, 8,
              rgba(INK, 0.72f * opacity));
    draw_text(ui->canvas, vec2(top.x, top.y + 13), NAME_OF(row),
              (TextStyle){.size = 14,
                          .colour = rgba(row->colour, opacity),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .room = width - 12});
    draw_paragraph(ui->canvas, vec2(top.x, top.y + 25 + height / 2), line.text, style, MAX_LINES);
}

/* A plain chest needs no label, and nor does what the party has met before in this run. */
static bool needs_label(const Frame *frame, const PickupSnapshot *pickup, const PickupRow *row) {
    const bool is_plain_chest =
        row->effect == EFFECT_CHEST && !row->triggers.count && row->hold <= 0;
    return pickup->is_choice || (!is_plain_chest && frame->seen->pickups_taken[pickup->row] == 0);
}

void landmarks_draw_labels(const Frame *frame, const Ui *ui) {
    const TideSnapshot *seen = frame->seen;
    const ViewTransform world = frame->canvas->transform,
                        page = canvas_page_transform(frame->canvas);
    const float unit = frame_page_unit(frame), scale = sqrtf(frame->zoom),
                pitch = frame->tables->rules.choice_spacing * scale / unit;
    for (const PickupSnapshot *pickup = seen->pickups.rows;
         pickup < seen->pickups.rows + seen->pickups.count; pickup++) {
        const PickupRow *row = landmark_row(frame, pickup);
        if (!row) continue;
        const Vec2 place = pose_at(pickup->pose, frame->blend);
        const float size = row->sprite_size * scale;
        landmarks_draw_countdown(frame, pickup, place, 0.62f * size);
        /* The whole of a choice is labelled before the hero reaches any part of it. */
        const float range = LABEL_RANGE + (pickup->is_choice ? 3 * pitch : 0),
                    opacity = saturate((range - nearest_hero_distance(frame, place) / unit) / 40);
        if (opacity == 0 || !box_holds(frame->visible, place) || !needs_label(frame, pickup, row))
            continue;
        const Vec2 foot = {place.x, place.y - 0.62f * size -
                                        (pickup->seconds_left == INFINITY ? 0 : 22 * unit)};
        frame->canvas->transform = page;
        draw_label(frame, ui, row, transform_from_pixels(&page, transform_to_pixels(&world, foot)),
                   pickup->is_choice ? clamp_f(pitch - 6, 100, LABEL_WIDTH) : 1.3f * LABEL_WIDTH,
                   opacity);
        frame->canvas->transform = world;
    }
}
