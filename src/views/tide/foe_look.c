#include "views/tide/foe_look.h"

#include "views/tide/gait.h"

static const float LANTERN_REACH = 330;
/* A foe is tiny if it is narrower than this many pixels. On a very fine display it is also tiny if
 * it is narrower than this many units of the page, where detail would be lost on the eye. */
static const float TINY_PIXELS = 13, TINY_PAGE_UNITS = 8;

/* However far a stage zooms out, elites and bosses are drawn this wide, in units of the page. */
static const float MIN_ELITE_WIDTH = 26, MIN_BOSS_WIDTH = 96;

/* One stride in fixed point. A walk repeats after two. */
enum { STRIDE = 1 << 16 };

int foe_action_pose(const Frame *frame, const FigureArt *art, const FoeSnapshot *foe) {
    if (foe->is_solid) return NO_POSE;
    const float progress = (float)foe->progress / (UINT8_MAX + 1);
    switch ((FoeAction)foe->action) {
    case FOE_WINDING_UP: return figure_acting(art, CLIP_WINDUP, progress);
    case FOE_STRIKING: return figure_acting(art, CLIP_STRIKE, progress);
    case FOE_CHARGING: return figure_looping(art, CLIP_CHARGE, frame->time);
    case FOE_ENTERING: return figure_acting(art, CLIP_ENTER, progress);
    case FOE_WALKING: break;
    }
    return NO_POSE;
}

float foremost_scale(const Frame *frame, const TideFoeRow *row, Rank rank, float radius) {
    const float by_radius = radius / row->radius,
                least =
                    (rank == RANK_BOSS ? MIN_BOSS_WIDTH : MIN_ELITE_WIDTH) * frame_page_unit(frame);
    return clamp_f(least / foe_width(row), by_radius, by_radius * max_f(frame->zoom, 1));
}

bool foe_row_is_tiny(const Frame *frame, int row) {
    const float width = foe_width(&frame->tables->foes.rows[row]);
    return width * frame->canvas->transform.scale < TINY_PIXELS ||
           width < TINY_PAGE_UNITS * frame_page_unit(frame);
}

uint32_t strides_at(const Frame *frame, float per_second) {
    return (uint32_t)truncate_i64((double)frame->time * per_second * STRIDE);
}

uint32_t strides_of_row(const Frame *frame, int row) {
    const TideFoeRow *foe = &frame->tables->foes.rows[row];
    return strides_at(frame,
                      figure_stride_rate(art_foe(frame->art, row),
                                         clamp_f(3.2f * foe->speed / foe_width(foe), 1.5f, 8)));
}

/* The walk phase is scrambled, so that variants of similar size are far apart in phase. */
WalkVariant make_walk_variant(const FigureArt *art, Vec2 size, int nth, uint32_t strides,
                              float squash) {
    strides += (uint32_t)nth * 13 * (2 * STRIDE / WALK_VARIANTS);
    const Vec2 stretch = gait_stretch(art, (float)(strides % STRIDE) / STRIDE, squash);
    const float scale = 0.95f + 0.1f * (float)nth / WALK_VARIANTS;
    return (WalkVariant){{size.x * scale * stretch.x, size.y * scale * stretch.y},
                         figure_walking(art, (float)(strides % (2 * STRIDE)) / (2 * STRIDE))};
}

PoseContext pose_context(const Frame *frame) {
    const ViewTransform transform = frame->canvas->transform;
    const Vec2 half = vec2_scale(frame->canvas->size, 0.5f),
               scale = {transform.scale, transform.scale * transform.up};
    const float thinness = sqrtf(min_f(DENSE_CROWD / (float)max_i(frame->seen->foes.count, 1), 1)),
                lantern_reach = LANTERN_REACH * frame->zoom * transform.scale *
                                max_f(thinness, 0.3f * frame_remoteness(frame));
    PoseContext context = {half,
                           vec2_sub(transform.origin, half),
                           vec2_scale(scale, 1 - frame->blend),
                           vec2_scale(scale, frame->blend),
                           .hero_count = frame->seen->players,
                           .per_reach = 1 / lantern_reach};
    for (int player = 0; player < context.hero_count; player++)
        context.heroes[player] =
            vec2_sub(transform_to_pixels(&transform, frame_hero(frame, player)), half);
    return context;
}
