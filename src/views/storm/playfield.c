#include "views/storm/playfield.h"

/* A plate has faded fully by the time that a body is FADED_AT from it, in the arena's units. */
static const float FADED_AT = 12, FADE_DISTANCE = 45, LEAST_OPACITY = 0.25f;

/* A plate in the arena's units, and its distance from the nearest body so far. */
typedef struct Plate {
    Vec2 centre, half;
    float gap;
} Plate;

static void note_body(Plate *plate, Vec2 place, float radius) {
    plate->gap = min_f(plate->gap, max_f(fabsf(place.x - plate->centre.x) - plate->half.x,
                                         fabsf(place.y - plate->centre.y) - plate->half.y) -
                                       radius);
}

static void note_bodies(Plate *plate, const StormSnapshot *seen) {
    const StormRules *rules = seen->rules;
    for (int i = 0; i < seen->foes.count; i++)
        note_body(plate, seen->foes.rows[i].pose.now,
                  seen->tables->foes.rows[seen->foes.rows[i].row].size);
    for (int i = 0; i < seen->segments.count; i++)
        note_body(plate, seen->segments.rows[i].pose.now, seen->segments.rows[i].size);
    for (int i = 0; i < seen->shots.count; i++)
        if (seen->shots.rows[i].is_hostile)
            note_body(plate, seen->shots.rows[i].pose.now, seen->shots.rows[i].size);
    for (int i = 0; i < seen->gates.count; i++)
        for (int side = -1; side <= 1; side += 2)
            note_body(
                plate,
                vec2_along(seen->gates.rows[i].pose.now, seen->gates.rows[i].arm, (float)side),
                rules->gate_end_size);
    for (int player = 0; player < seen->players; player++)
        if (seen->ships[player].flying)
            note_body(plate, seen->ships[player].pose.now, 4 * rules->ship_size);
}

float playfield_plate_opacity(const Playfield *field, const Canvas *canvas, Box box) {
    Plate plate = {transform_from_pixels(&field->transform,
                                         transform_to_pixels(&canvas->transform, box_centre(box))),
                   vec2_scale(vec2(box.width, box.height),
                              canvas->transform.scale / field->transform.scale / 2),
                   INFINITY};
    note_bodies(&plate, field->seen);
    return mix_f(LEAST_OPACITY, 1, saturate((plate.gap - FADED_AT) / FADE_DISTANCE));
}
