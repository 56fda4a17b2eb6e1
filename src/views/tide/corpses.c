#include "views/tide/corpses.h"

#include "views/tide/breaking.h"
#include "views/tide/gait.h"
#include "views/tide/posed_foe.h"

/* A corpse with death poses plays them in this share of its time, and fades in the rest. */
static const float DYING_SHARE = 0.7f, MAX_DEATH_SECONDS = 3;
static const uint32_t ICY = 0xBFEFFF, CHAR = 0x1C1416;

TimedEffect corpse_of(const TideArt *art, const Event *killed) {
    const TideFoeRow *row = &art->tables->foes.rows[killed->row];
    const DeathKind kind = row->rank == RANK_PROP ? DEATH_PLAIN : (DeathKind)killed->amount;
    const float dying =
        min_f(figure_seconds(art_foe(art, killed->row), CLIP_DEATH), MAX_DEATH_SECONDS);
    return (TimedEffect){.kind = (int)kind,
                         .row = killed->row,
                         .place = killed->place,
                         .amount = killed->measure / row->radius,
                         .seconds = kind != DEATH_PLAIN ? 0.5f + killed->measure / 100
                                    : dying > 0         ? dying / DYING_SHARE
                                                        : 0.2f + killed->measure / 120};
}

Spray corpse_sparks(const TimedEffect *corpse, const TideFoeRow *row) {
    const uint32_t colour = corpse->kind == DEATH_BURNT       ? EMBER
                            : corpse->kind == DEATH_SHATTERED ? ICY
                                                              : row->colour;
    const bool rises = corpse->kind == DEATH_BURNT;
    return (Spray){.place = corpse->place,
                   .drift = {0, rises ? 150 : 0},
                   .count = (int)(row->radius / 2),
                   .speed = (rises ? 5 : 14) * row->radius,
                   .seconds = rises ? 0.9f : 0.45f,
                   .width = 3,
                   .colours = {rgb(colour), colour_mix(rgb(colour), rgb(WHITE), 0.6f)}};
}

/* A corpse as it stood, which each way of dying changes. */
typedef struct Remains {
    Canvas *canvas;
    const TideFoeRow *row;
    const FigureArt *art;
    FigurePose pose;
    SpritePlacement placing;
    float progress, glare;
} Remains;

/* It flashes and plays its death poses. Without any, it collapses into the ground. */
static void draw_falling(Remains body) {
    const int dying = figure_acting(body.art, CLIP_DEATH, body.progress / DYING_SHARE);
    const float left = 1 - body.progress, upright = dying == NO_POSE ? left : 1,
                flash = dying == NO_POSE ? left : 1 - 4 * body.progress;
    if (dying != NO_POSE) body.pose = figure_pose(body.art, dying);
    body.placing.width *= 1.5f - 0.5f * upright;
    body.placing.height *= 0.1f + 0.9f * upright * upright;
    draw_sprite(body.canvas, LAYER_PAINT, body.pose.body, body.placing,
                rgba(WHITE, dying == NO_POSE ? left * 1.5f : left / (1 - DYING_SHARE)));
    draw_sprite(
        body.canvas, LAYER_PAINT, body.pose.silhouette, body.placing,
        faded(colour_mix(rgb(body.row->colour), rgb(WHITE), left), 0.45f * flash * body.glare));
}

/* It chars where it stands, within a glowing rim, and then slumps into ash. */
static void draw_burning(Remains body) {
    const float slumped = saturate(2.2f * body.progress - 1),
                left = saturate(4 * (1 - body.progress));
    body.placing.height *= 1 - 0.8f * slumped * slumped;
    SpritePlacement rim = body.placing;
    rim.width *= 1.14f;
    rim.height *= 1.14f;
    draw_sprite(body.canvas, LAYER_PAINT, body.pose.silhouette, rim,
                faded(colour_mix(rgb(0xFFB040), rgb(0xC02808), body.progress * 1.6f), 1 - slumped));
    draw_sprite(body.canvas, LAYER_PAINT, body.pose.silhouette, body.placing,
                faded(colour_mix(rgb(0xB04010), rgb(CHAR), 4 * body.progress), left));
}

/* It turns to ice, and flies apart. */
static void draw_shattering(Remains body) {
    const float pixels = body.placing.width * body.canvas->transform.scale;
    const PoseBillboards look = pose_billboards(body.canvas, body.pose, pixels);
    Breaking figure = {look.body,
                       transform_to_pixels(&body.canvas->transform, body.placing.at),
                       {body.placing.mirrored ? -pixels : pixels, pixels * body.art->aspect},
                       (uint64_t)floor_i(fabsf(body.placing.at.x))};
    const float flown = saturate(1.15f * body.progress - 0.15f);
    breaking_draw_shards(body.canvas, &figure, flown, rgb(ICY));
    figure.body = look.silhouette;
    breaking_draw_shards(body.canvas, &figure, flown, rgba(ICY, 0.3f + 0.4f * body.glare));
}

/* It is flattened at a stroke, in a puddle of its own colour. */
static void draw_flattened(Remains body) {
    const float flat = ease_out(body.progress, 0.14f), left = saturate(2.5f * (1 - body.progress));
    draw_mask(body.canvas, LAYER_PAINT, MASK_SHADOW, body.placing.at,
              0.8f * body.placing.width * ease_out(body.progress, 0.35f), 0.4f,
              faded(colour_mix(rgb(body.row->colour), rgb(INK), 0.45f), 0.7f * left));
    body.placing.width *= 1 + 0.6f * flat;
    body.placing.height *= 1 - 0.8f * flat;
    draw_sprite(body.canvas, LAYER_PAINT, body.pose.body, body.placing, rgba(0xC8C8D8, left));
}

void corpse_draw(const TimedEffect *corpse, const Frame *frame) {
    static void (*const DRAW[DEATH_KINDS])(Remains) = {draw_falling, draw_burning, draw_shattering,
                                                       draw_flattened};
    const TideFoeRow *row = &frame->tables->foes.rows[corpse->row];
    const FigureArt *art = art_foe(frame->art, corpse->row);
    const float width = foe_width(row) * (float)corpse->amount;
    DRAW[corpse->kind]((Remains){frame->canvas,
                                 row,
                                 art,
                                 figure_pose(art, figure_standing(art)),
                                 {.at = figure_feet(corpse->place, width),
                                  .width = width,
                                  .height = width * art->aspect,
                                  .lift = ON_FEET,
                                  .mirrored = corpse->place.x > frame->seen->centre.now.x},
                                 corpse->progress,
                                 frame->canvas->display.reduced_flashing ? 0.33f : 1});
}
