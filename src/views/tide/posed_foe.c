#include "views/tide/posed_foe.h"

#include "views/shared/stun.h"

PoseBillboards pose_billboards(const Canvas *canvas, FigurePose pose, float pixels_wide) {
    return (PoseBillboards){billboard_of(canvas, pose.body, pixels_wide, ON_FEET),
                            billboard_of(canvas, pose.silhouette, pixels_wide, ON_FEET),
                            billboard_of(canvas, pose.relief, pixels_wide, ON_FEET),
                            billboard_of(canvas, pose.glow, pixels_wide, ON_FEET)};
}

Vec2 posed_height(const Frame *frame, const PosedFoe *posed, float share) {
    return transform_from_pixels(&frame->canvas->transform,
                                 vec2(posed->feet.x, posed->feet.y - share * posed->size.y));
}

void posed_draw_flash(Canvas *canvas, const PosedFoe *posed, float strength) {
    if (posed->foremost ? posed->foe->since_struck < FLASH_SECONDS : foe_is_flashing(posed->foe))
        posed_draw(canvas, LAYER_PAINT, &posed->look->silhouette, posed,
                   rgba(WHITE, strength * (canvas->display.reduced_flashing ? 0.25f : 1)));
}

void posed_draw_rim(Canvas *canvas, const PosedFoe *posed, float pixels, Colour colour) {
    for (int i = 0; i < 8; i++)
        draw_billboard(canvas, LAYER_PAINT, &posed->look->silhouette,
                       vec2_along(posed->feet, vec2_from_angle((float)i * TAU / 8), pixels),
                       posed->size, colour);
}

/* A tint is both multiplied in and painted over, since multiplying alone cannot turn a green foe
 * red. An ally has a bright rim, and a solid foe is a statue on a stone. */
void posed_draw_body(const Frame *frame, const PosedFoe *posed, Colour plain) {
    Canvas *canvas = frame->canvas;
    const FoeSnapshot *foe = posed->foe;
    const Colour tint = rgb(foe->tint == WHITE && foe->is_solid ? STONE : foe->tint);
    const bool is_tinted = foe->tint != WHITE || foe->is_solid;
    if (foe->is_solid)
        draw_sprite(canvas, LAYER_PAINT, frame->art->plinth,
                    (SpritePlacement){.at = posed_height(frame, posed, 0),
                                      .width = 2.7f * foe->radius,
                                      .height = 1.5f * foe->radius},
                    colour_mix(rgb(WHITE), tint, 0.4f));
    if (foe->is_ally || foe->is_solid)
        posed_draw_rim(canvas, posed, 2.2f * frame->zoom * canvas->transform.scale,
                       rgb(foe->is_ally ? ALLY : INK));
    posed_draw(canvas, LAYER_PAINT, &posed->look->body, posed,
               is_tinted ? colour_mix(plain, tint, 0.6f) : plain);
    /* A boss may bear a status for a whole fight, and must not be lost under its colour. */
    if (is_tinted)
        posed_draw(canvas, LAYER_PAINT, &posed->look->silhouette, posed,
                   faded(tint, foe->is_solid            ? 0.6f
                               : foe->rank == RANK_BOSS ? 0.12f
                                                        : 0.36f));
}

void posed_draw_halo(const Frame *frame, const PosedFoe *posed, float radius, Colour colour) {
    draw_glow(frame->canvas, LAYER_LIGHT, posed_height(frame, posed, 0.47f),
              radius * fabsf(posed->size.x) / frame->canvas->transform.scale, colour);
}

void posed_draw_marks(const Frame *frame, const PosedFoe *posed, float haze) {
    Canvas *canvas = frame->canvas;
    const FoeSnapshot *foe = posed->foe;
    if (foe->rank == RANK_PROP)
        posed_draw_halo(frame, posed, 0.7f, rgba(frame->tables->foes.rows[foe->row].colour, 0.25f));
    if (foe->burning)
        posed_draw_halo(
            frame, posed, posed->foremost ? 0.2f : 0.55f,
            rgba(EMBER, 0.45f + 0.2f * canvas_blink(canvas, frame->time * 19 + foe->visual_seed)));
    if (foe->tint != WHITE && !foe->is_solid && !crowd_is_in_front(&foe->crowd))
        posed_draw_halo(frame, posed, posed->foremost ? 0.3f : 0.55f, rgba(foe->tint, 0.3f * haze));
    if (foe->is_ally)
        draw_sprite(
            canvas, LAYER_PAINT, frame->art->ally_mark,
            (SpritePlacement){.at = posed_height(frame, posed, 1), .width = 17 * frame->zoom},
            rgb(ALLY));
    if (foe->is_dazed && (posed->foremost || !crowd_is_in_front(&foe->crowd)))
        stun_draw(canvas, posed_height(frame, posed, 0.9f), 0.6f * foe->radius + 6, frame->time);
}
