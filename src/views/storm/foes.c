#include "views/storm/foes.h"

#include "views/storm/marks.h"

/* Returns a black hole's pulse, which gets faster and stronger as the hole fills. It swings from -1
 * to 1 when the hole is full, and is 0 while it sleeps. */
static float heartbeat(const StormFrame *frame, const StormFoeSnapshot *foe) {
    return foe->awake
               ? sine(frame->time *
                      (frame->canvas->display.reduced_flashing ? 8 : 8 + 22 * foe->fullness)) *
                     (0.15f + 0.85f * foe->fullness)
               : 0;
}

static SpritePlacement place_foe(const StormFrame *frame, const StormFoeSnapshot *foe,
                                 const StormFoeRow *row) {
    const float spin = foe->is_solid ? 0 : radians(row->spin) * (foe->awake ? 2.5f : 1);
    return (SpritePlacement){
        .at = pose_at(foe->pose, frame->blend),
        .width =
            row->size * NEON_WIDTH * (1 + 0.14f * heartbeat(frame, foe) + 0.12f * foe->fullness),
        .facing = row->upright && spin == 0 ? vec2(1, 0)
                  : foe->crowd.in_surge ? vec2_toward(foe->pose.was, foe->pose.now, foe->heading)
                  : spin == 0           ? foe->heading
                              : vec2_from_angle(frame->time * spin + (float)foe->visual_seed),
    };
}

static float size_of(const StormSnapshot *seen, const StormFoeSnapshot *foe) {
    return seen->tables->foes.rows[foe->row].size;
}

void storm_foes_build_lights(CrowdLights *lights, const StormFrame *frame) {
    const StormSnapshot *seen = frame->seen;
    const StormFoeSnapshot *const first = seen->foes.rows, *const end = first + seen->foes.count;
    CrowdCensus census = {0};
    for (const StormFoeSnapshot *foe = first; foe < end; foe++)
        crowd_census_add(&census, &foe->crowd, size_of(seen, foe));
    if (!crowd_lights_begin(lights, census, 1, &frame->canvas->display,
                            storm_arena_box(seen->rules), frame->time, seen->status.clock.hz))
        return;
    for (const StormFoeSnapshot *foe = first; foe < end; foe++)
        crowd_lights_add(lights, 0, &foe->crowd, foe->pose, size_of(seen, foe));
    crowd_lights_finish(lights);
}

/* A tube is mostly dark inside, so a bright glow also fills it with light. Foes under pressure
 * overlap, so each gets less, or together they would turn white. */
static void draw_inner_light(Canvas *canvas, const CrowdLook *look, Vec2 at, float size,
                             Shade glow) {
    if (glow[3] < 0.1f || look->is_conducting) return;
    const float peak = shade_peak(glow), packing = (float)look->pressure / CRUSHING;
    draw_mask(canvas, LAYER_LIGHT, MASK_SOFT, at, min_f(1.9f * size, 16), 1,
              faded(colour_of_glow(glow), 0.7f * peak * peak / (1 + 3 * packing * packing)));
}

/* A boss is struck without pause, so it flashes faintly, or it would always be white. */
static Colour foe_colour(const StormFoeSnapshot *foe, const StormFoeRow *row, Colour glowing) {
    const bool flashes = foe->since_struck < STRUCK_SECONDS && !crowd_shows_harm(&foe->crowd);
    /* A tube that conducts is dimmed, with its white core, so that the lightning shows. */
    return faded(
        colour_mix(glowing, rgb(WHITE), flashes ? (row->boss ? 0.3f : 0.7f) : foe->fullness),
        foe->crowd.is_conducting ? 0.5f : 1);
}

/* Draws a foe that is warping in: enlarged ghost images shrink onto its spawn point. */
static void draw_warp(const StormFrame *frame, Neon neon, SpritePlacement placing, uint32_t colour,
                      float arrival) {
    const float width = placing.width;
    for (int ghost = 0; ghost < 2; ghost++) {
        const float closing = fmodf(arrival * 2 + 0.5f * (float)ghost, 1);
        placing.width = width * (2.3f - 1.3f * closing);
        draw_sprite(frame->canvas, LAYER_LIGHT, neon.core ? neon.core : neon.tube, placing,
                    rgba(colour, closing * 0.8f));
    }
    placing.width = width * arrival;
    draw_sprite(frame->canvas, LAYER_LIGHT, neon.tube, placing, rgba(colour, 0.6f * arrival));
}

static void draw_hole_halo(const StormFrame *frame, const StormFoeSnapshot *foe,
                           const StormFoeRow *row, Vec2 at) {
    const float beat = heartbeat(frame, foe);
    draw_glow(frame->canvas, LAYER_HALO, at, row->size * (foe->awake ? 4 + beat : 2.2f),
              faded(colour_mix(rgb(0xFF2050), rgb(WHITE), 0.5f * foe->fullness), 0.75f));
    if (foe->awake)
        draw_ring(frame->canvas, LAYER_LIGHT, at,
                  row->size * (1.25f + 0.12f * foe->fullness + 0.2f * beat),
                  1.5f + 4 * foe->fullness, foe_colour(foe, row, marked_foe_colour(foe, row)));
}

static void draw_tails(const StormFrame *frame) {
    const StormSnapshot *seen = frame->seen;
    for (const SegmentSnapshot *segment = seen->segments.rows;
         segment < seen->segments.rows + seen->segments.count; segment++) {
        const SpritePlacement placing = {.at = pose_at(segment->pose, frame->blend),
                                         .width = segment->size * NEON_WIDTH * 1.1f,
                                         .facing = segment->heading};
        if (segment->deadly)
            neon_draw(frame->canvas, frame->art->foes[segment->row].tail, placing,
                      rgb(seen->tables->foes.rows[segment->row].colour));
    }
}

void storm_foes_draw(const StormFrame *frame, bool sharp) {
    const StormSnapshot *seen = frame->seen;
    Canvas *canvas = frame->canvas;
    draw_tails(frame);
    for (int i = 0; i < seen->large_foes.count; i++) {
        const StormFoeSnapshot *foe = large_foe(seen, i);
        const StormFoeRow *row = &seen->tables->foes.rows[foe->row];
        if (is_mote(row)) continue;
        const SpritePlacement placing = place_foe(frame, foe, row);
        const Neon body = frame->art->foes[foe->row].body;
        const Shade glow = storm_foe_glow(frame, foe, row);
        const Colour colour =
            colour_of_shade(glow_over(glow, shade_of(marked_foe_colour(foe, row))));
        if (foe->arrival < 1) {
            const Neon entering = neon_acting(body, CLIP_ENTER, foe->arrival);
            if (!sharp) draw_warp(frame, entering, placing, row->colour, foe->arrival);
            continue;
        }
        if (!sharp && row->behaviour == BEHAVIOUR_HOLE) draw_hole_halo(frame, foe, row, placing.at);
        if (!sharp && row->behaviour == BEHAVIOUR_ROCKET)
            draw_streak(canvas, LAYER_HALO, vec2_along(placing.at, foe->velocity, -0.3f),
                        placing.at, 5, rgba(row->colour, 0.8f));
        if (!sharp)
            draw_glow(canvas, LAYER_HALO, placing.at, row->size * 2.6f, faded(colour, 0.3f));
        neon_draw(canvas, body, placing, foe_colour(foe, row, colour));
        if (sharp) draw_inner_light(canvas, &foe->crowd, placing.at, row->size, glow);
        marks_draw_on_foe(canvas, foe, placing.at, row->size, frame->time, sharp);
        marks_draw_armour(canvas, foe, row, placing.at);
    }
}
