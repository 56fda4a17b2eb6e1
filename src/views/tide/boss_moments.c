#include "views/tide/boss_moments.h"

#include "views/shared/rays.h"
#include "views/tide/breaking.h"
#include "views/tide/gait.h"
#include "views/tide/posed_foe.h"

static const float ENTRANCE_SECONDS = 1.6f, CHANGE_SECONDS = 1.2f, DEATH_SECONDS = 2.6f;
/* The shares of a change at which it peaks, and of a death at which the boss bursts. */
static const float CHANGE_CLIMAX = 0.4f, DEATH_CLIMAX = 0.58f;

void boss_moments_feed(BossMoments *moments, const Event *event) {
    if ((event->kind == TIDE_BOSS_CAME || event->kind == TIDE_PHASED ||
         event->kind == TIDE_BOSS_FELL) &&
        moments->count < MAX_BOSS_MOMENTS)
        moments->items[moments->count++] = (BossMoment){.kind = (TideEventKind)event->kind,
                                                        .row = event->row,
                                                        .place = event->place,
                                                        .radius = event->measure};
}

/* Returns the newest boss that has the row, or NULL. */
static const BossSnapshot *find_boss(const TideSnapshot *seen, int row) {
    for (int i = 0; i < seen->boss_count; i++)
        if (seen->bosses[i].row == row) return &seen->bosses[i];
    return NULL;
}

/* Bosses spawn out of sight, where an entrance would be wasted. One that keeps to the edge of the
 * view enters there, after a while. */
static bool entrance_waits(BossMoment *entrance, const TideSnapshot *seen, float seconds) {
    const Vec2 offset = vec2_sub(entrance->place, seen->centre.now);
    const float reach =
        max_f(fabsf(offset.x) / seen->half_view.x, fabsf(offset.y) / seen->half_view.y);
    if (reach < 1) entrance->seconds_in_view += seconds;
    return entrance->progress == 0 && reach > 0.7f && entrance->seconds_in_view < 1;
}

static void climax(const BossMoment *moment, Effects *effects, const TideSnapshot *seen) {
    const TideFoeRow *row = &seen->tables->foes.rows[moment->row];
    const float size = foe_width(row) * sqrtf(tide_zoom(seen));
    const bool is_death = moment->kind == TIDE_BOSS_FELL;
    effects_burst(effects, moment->place, (is_death ? 3 : 2) * size, row->colour);
    effects_burst(effects, moment->place, (is_death ? 2 : 1) * size, is_death ? GOLD : WHITE);
    if (is_death) camera_flash(&effects->camera, rgba(CREAM, 0.4f), 1);
    camera_jolt(&effects->camera, 0.8f);
}

/* Returns whether the moment goes on. */
static bool advance_moment(BossMoment *moment, Effects *effects, const TideSnapshot *seen,
                           float seconds) {
    const bool is_death = moment->kind == TIDE_BOSS_FELL, is_change = moment->kind == TIDE_PHASED;
    if (!is_death) {
        const BossSnapshot *boss = find_boss(seen, moment->row);
        if (!boss) return false;
        moment->place = boss->pose.now;
        if (!is_change && entrance_waits(moment, seen, seconds)) return true;
    } else if (moment->progress == 0) {
        moment->faces_left = seen->centre.now.x < moment->place.x;
    }
    const float before = moment->progress, peak = is_death    ? DEATH_CLIMAX
                                                  : is_change ? CHANGE_CLIMAX
                                                              : ENTRANCE_CLIMAX;
    moment->progress += seconds / (is_death    ? DEATH_SECONDS
                                   : is_change ? CHANGE_SECONDS
                                               : ENTRANCE_SECONDS);
    if (before < peak) camera_jolt(&effects->camera, 0.35f * before / peak);
    if (before < peak && moment->progress >= peak) climax(moment, effects, seen);
    return moment->progress < 1;
}

void boss_moments_advance(BossMoments *moments, Effects *effects, const TideSnapshot *seen,
                          float seconds) {
    int kept = 0;
    for (int i = 0; i < moments->count; i++)
        if (advance_moment(&moments->items[i], effects, seen, seconds))
            moments->items[kept++] = moments->items[i];
    moments->count = kept;
}

static int phase_of(const TideTables *tables, const BossSnapshot *boss) {
    const TideFoeRow *kind = &tables->foes.rows[boss->kind];
    for (int i = 0; boss->row != boss->kind && i < kind->phases.count; i++)
        if (kind->phases.rows[i].foe == boss->row) return i + 1;
    return boss->row != boss->kind;
}

BossLook boss_look(const BossMoments *moments, const TideSnapshot *seen, const FoeSnapshot *foe) {
    BossLook look = {.entrance = 1, .change = 1};
    const BossSnapshot *boss = seen->bosses, *const end = boss + seen->boss_count;
    while (boss < end && !vec2_is_zero(vec2_sub(boss->pose.now, foe->pose.now))) boss++;
    if (boss == end) return look;
    look.phase = phase_of(seen->tables, boss);
    look.is_enraged = boss->enraged;
    for (int i = 0; boss == find_boss(seen, foe->row) && i < moments->count; i++) {
        const BossMoment *moment = &moments->items[i];
        if (moment->row == foe->row && moment->kind == TIDE_BOSS_CAME)
            look.entrance = moment->progress;
        if (moment->row == foe->row && moment->kind == TIDE_PHASED) look.change = moment->progress;
    }
    return look;
}

/* `agony` rises from 0 to 1 before the burst. */
static void draw_cracking(const Frame *frame, Breaking figure, const PoseBillboards *look,
                          float agony, Colour colour) {
    Canvas *canvas = frame->canvas;
    const float width = fabsf(figure.size.x) / canvas->transform.scale;
    const Vec2 heart = breaking_heart(canvas, &figure);
    figure.feet.x += 0.014f * figure.size.x * agony * canvas->display.shake * sine(agony * 90);
    draw_mask(canvas, LAYER_PAINT, MASK_SOFT, heart, 2 * width, 1,
              rgba(INK, min_f(3 * agony, 0.7f)));
    rays_draw_fan(canvas, LAYER_PAINT, heart, 2 * width, agony, colour);
    draw_billboard(canvas, LAYER_PAINT, &look->body, figure.feet, figure.size,
                   colour_mix(rgb(WHITE), rgb(0x8890B0), 1.5f * agony));
    if (look->eyes.picture)
        draw_billboard(canvas, LAYER_PAINT, &look->eyes, figure.feet, figure.size, rgb(WHITE));
    breaking_draw_cracks(canvas, &figure, agony, colour);
    if (!canvas->display.reduced_flashing)
        draw_billboard(canvas, LAYER_PAINT, &look->silhouette, figure.feet, figure.size,
                       rgba(WHITE, 7 * (agony - 0.87f)));
}

static void draw_death(const BossMoment *death, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const TideFoeRow *row = &frame->tables->foes.rows[death->row];
    const FigureArt *art = art_foe(frame->art, death->row);
    const float agony = death->progress / DEATH_CLIMAX,
                width = foe_width(row) * foremost_scale(frame, row, RANK_BOSS, death->radius),
                pixels = width * canvas->transform.scale;
    /* The last pose is held for a while before the burst. */
    const int dying = figure_acting(art, CLIP_DEATH, 1.5f * agony);
    const PoseBillboards look = pose_billboards(
        canvas, figure_pose(art, dying == NO_POSE ? figure_standing(art) : dying), pixels);
    Breaking figure = {look.body,
                       transform_to_pixels(&canvas->transform, figure_feet(death->place, width)),
                       {death->faces_left ? -pixels : pixels, pixels * art->aspect},
                       (uint64_t)death->row};
    const Colour colour = colour_mix(rgb(row->colour), rgb(CREAM), 0.3f);
    if (agony < 1) {
        draw_cracking(frame, figure, &look, agony, colour);
        return;
    }
    const float flown = (death->progress - DEATH_CLIMAX) / (1 - DEATH_CLIMAX),
                glare = (1 - flown) * (1 - flown) * (canvas->display.reduced_flashing ? 0.25f : 1);
    draw_glow(canvas, LAYER_LIGHT, death->place, width * (1.2f + flown), faded(colour, glare));
    breaking_draw_shards(canvas, &figure, flown, rgb(WHITE));
    figure.body = look.silhouette;
    breaking_draw_shards(canvas, &figure, flown,
                         faded(colour_mix(rgb(WHITE), colour, 4 * flown), glare * glare));
}

void boss_moments_draw_deaths(const BossMoments *moments, const Frame *frame) {
    for (int i = 0; i < moments->count; i++)
        if (moments->items[i].kind == TIDE_BOSS_FELL) draw_death(&moments->items[i], frame);
}
