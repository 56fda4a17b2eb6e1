#include "views/tide/foremost.h"

#include "views/shared/rays.h"
#include "views/tide/breaking.h"
#include "views/tide/posed_foe.h"

static const uint32_t MOONLIT = 0xF0ECFF, FLUSHED = 0xFFA8C0, FOAM = 0xD8F0FF;
static const float SUNKEN_SHARE = 0.6f; /* How much of a boss is under ground before it enters. */

static float width_of(const Frame *frame, const PosedFoe *posed) {
    return fabsf(posed->size.x) / frame->canvas->transform.scale;
}

static Colour colour_of(const Frame *frame, const PosedFoe *posed) {
    return rgb(frame->tables->foes.rows[posed->foe->row].colour);
}

static PoseBillboards look_of(const Frame *frame, const PosedFoe *posed) {
    return pose_billboards(frame->canvas,
                           figure_pose(art_foe(frame->art, posed->foe->row), posed->pose),
                           fabsf(posed->size.x));
}

/* A dark backing lifts a figure out of a horde that is all one texture, or out of bright weapons.
 */
static void draw_backing(const Frame *frame, const PosedFoe *posed, float least) {
    draw_mask(frame->canvas, LAYER_PAINT, MASK_SOFT, posed_height(frame, posed, 0.4f),
              width_of(frame, posed), 1, rgba(INK, max_f(least, 0.8f * frame_remoteness(frame))));
}

static void draw_figure(const Frame *frame, const PosedFoe *posed, Colour tint) {
    Canvas *canvas = frame->canvas;
    const PoseBillboards *look = posed->look;
    posed_draw_body(frame, posed, tint);
    if (look->eyes.picture) posed_draw(canvas, LAYER_PAINT, &look->eyes, posed, rgb(WHITE));
    posed_draw_marks(frame, posed, 1);
    if (posed->glow.a)
        posed_draw(canvas, LAYER_PAINT, &look->relief, posed,
                   faded(posed->glow, posed->foe->rank == RANK_BOSS ? 0.2f : 0.4f));
    /* A boss is hit constantly, so a full-strength flash would hide it. */
    posed_draw_flash(canvas, posed, 0.14f);
}

static float rim_pixels(const Frame *frame) {
    return 3 * frame->zoom * frame->canvas->transform.scale;
}

static void draw_elite(const Frame *frame, PosedFoe posed) {
    const PoseBillboards look = look_of(frame, &posed);
    posed.look = &look;
    draw_backing(frame, &posed, 0);
    posed_draw_rim(frame->canvas, &posed, rim_pixels(frame), rgb(GOLD));
    draw_figure(frame, &posed, rgb(MOONLIT));
    posed_draw_halo(frame, &posed, 0.3f, faded(colour_of(frame, &posed), 0.6f));
    if (posed.foe->winding_up)
        posed_draw(frame->canvas, LAYER_PAINT, &look.silhouette, &posed,
                   faded(WIND_UP_GLOW, 0.45f));
}

/* From its second phase on a boss stands in cold flames, which are taller in each. */
static void draw_flames(const Frame *frame, const PosedFoe *posed, int phase) {
    enum { TONGUES = 22 };
    const float width = width_of(frame, posed), height = width * 0.2f * (float)min_i(phase + 1, 4);
    const Colour colour = colour_of(frame, posed);
    const Vec2 feet = posed_height(frame, posed, 0);
    draw_mask(frame->canvas, LAYER_PAINT, MASK_RIM, feet, 0.56f * width, 0.36f,
              faded(colour, 0.8f));
    Random random = {posed->foe->visual_seed};
    /* Only the far side of the ring burns, since the boss is drawn over it. */
    for (int i = 0; i < TONGUES; i++) {
        const float life = fmodf(frame->time * 0.8f + random_unit(&random), 1),
                    tall = height * random_between(&random, 0.5f, 1), fade = sine(life * PI);
        const Vec2 out = vec2_from_angle(((float)i / (TONGUES - 1) * 1.2f - 0.1f) * PI),
                   foot = {feet.x + 0.5f * width * out.x * (1 - 0.15f * life),
                           feet.y + 0.17f * width * out.y + 0.5f * tall * life};
        const Colour hot = faded(colour_mix(colour, rgb(WHITE), 0.6f - life), 1.5f * fade);
        const float thick = 0.1f * width * (1 - 0.5f * life);
        draw_mask(frame->canvas, LAYER_PAINT, MASK_SHADOW, foot, 0.55f * thick, 1, hot);
        ray_draw(
            frame->canvas, LAYER_PAINT,
            (Ray){{foot.x + 0.08f * tall * sine(frame->time * 6 + (float)i), foot.y + 0.7f * tall},
                  foot,
                  thick,
                  faded(colour, fade),
                  hot});
    }
}

/* Rings spread from where a boss breaks the ground. */
static void draw_ripples(const Frame *frame, Vec2 feet, float width, float strength) {
    draw_mask(frame->canvas, LAYER_PAINT, MASK_SHADOW, feet, 0.62f * width, 0.34f,
              rgba(INK, 0.9f * strength));
    for (int ring = 0; ring < 3; ring++) {
        const float life = fmodf(frame->time * 0.9f + (float)ring / 3, 1);
        draw_mask(frame->canvas, LAYER_PAINT, MASK_RIM, feet, width * (0.45f + 0.5f * life), 0.34f,
                  rgba(FOAM, strength * (1 - life)));
    }
}

/* Foam hides the line at which a rising boss is cut off, and drops leap from it. */
static void draw_foam(const Frame *frame, Vec2 feet, float width, float strength) {
    enum { BUBBLES = 44 };
    Random random = random_stream(0, "foam");
    for (int i = 0; i < BUBBLES; i++) {
        const float across = 2 * (float)(i * 17 % BUBBLES) / (BUBBLES - 1) - 1,
                    life = fmodf(frame->time * 1.3f + random_unit(&random), 1),
                    radius = width * random_between(&random, 0.02f, 0.045f) * strength *
                             (1.2f - 0.4f * life),
                    forward = 0.07f * random_unit(&random) * sqrtf(saturate(1 - across * across));
        const Vec2 at = {feet.x + 0.44f * width * across, feet.y - width * forward},
                   drop = {at.x + 0.2f * width * across * life,
                           at.y + width * random_between(&random, 0.3f, 1.3f) * life * (1 - life)};
        draw_mask(frame->canvas, LAYER_PAINT, MASK_DISC, at, radius, 0.8f, rgb(0x5C9BE0));
        draw_mask(frame->canvas, LAYER_PAINT, MASK_DISC, vec2(at.x - radius / 8, at.y + radius / 5),
                  0.8f * radius, 0.8f, rgb(FOAM));
        draw_mask(frame->canvas, LAYER_PAINT, MASK_DISC, drop, 0.4f * radius * (1 - life), 1.3f,
                  rgb(FOAM));
    }
}

/* A boss that has no poses for its entrance rises out of the ground. */
static void draw_rising(const Frame *frame, PosedFoe posed, float entrance) {
    Canvas *canvas = frame->canvas;
    const Vec2 feet = posed_height(frame, &posed, 0);
    const float width = width_of(frame, &posed), risen = saturate(entrance / ENTRANCE_CLIMAX),
                sunk = SUNKEN_SHARE * (1 - risen * risen * (3 - 2 * risen)),
                strength = saturate(4 * (1 - entrance));
    draw_ripples(frame, feet, width, strength);
    canvas_flush(canvas);
    posed.feet.y -= sunk * posed.size.y * posed.look->body.edges.top;
    draw_figure(frame, &posed, colour_mix(rgb(0x506088), rgb(MOONLIT), risen));
    const float surface = feet.y - (risen < 1 ? 0 : width);
    canvas_flush_within(canvas,
                        (Box){frame->visible.x, surface, frame->visible.width,
                              max_f(frame->visible.y + frame->visible.height - surface, width)});
    draw_foam(frame, feet, width, strength);
}

/* As its phase changes a boss swells, and light breaks out of it. `heat` rises from 0 and falls. */
static void draw_changing(const Frame *frame, const PosedFoe *posed, float heat) {
    const Colour colour = colour_mix(colour_of(frame, posed), rgb(WHITE), 0.5f);
    const Breaking figure = {posed->look->body, posed->feet, posed->size, posed->foe->row};
    posed_draw(frame->canvas, LAYER_PAINT, &posed->look->silhouette, posed,
               faded(colour, heat * (frame->canvas->display.reduced_flashing ? 0.12f : 0.35f)));
    breaking_draw_cracks(frame->canvas, &figure, 0.8f * heat, faded(colour, 2 * heat));
}

static void draw_boss(const Frame *frame, PosedFoe posed, BossLook boss) {
    Canvas *canvas = frame->canvas;
    const int entering = boss.entrance < 1 ? figure_acting(art_foe(frame->art, posed.foe->row),
                                                           CLIP_ENTER, boss.entrance)
                                           : NO_POSE;
    const float heat = boss.change < 1 ? sine(PI * boss.change) : 0;
    if (entering != NO_POSE) posed.pose = (uint16_t)entering;
    const PoseBillboards look = look_of(frame, &posed);
    posed.look = &look;
    posed.size = vec2_scale(posed.size, 1 + 0.14f * heat);
    if (boss.entrance < 1 && entering == NO_POSE) {
        draw_rising(frame, posed, boss.entrance);
        return;
    }
    if (boss.entrance < 1)
        draw_ripples(frame, posed_height(frame, &posed, 0), width_of(frame, &posed),
                     saturate(4 * (1 - boss.entrance)));
    const Colour colour = colour_of(frame, &posed);
    draw_backing(frame, &posed, 0.45f);
    if (boss.phase > 0) draw_flames(frame, &posed, boss.phase);
    if (heat > 0)
        rays_draw_fan(canvas, LAYER_PAINT, posed_height(frame, &posed, 0.45f),
                      1.3f * width_of(frame, &posed), boss.change, faded(colour, heat));
    /* The rim warns of an attack, and leaves the pose itself clear to read. */
    if (posed.foe->winding_up || boss.is_enraged)
        posed_draw_rim(canvas, &posed, rim_pixels(frame) * (posed.foe->winding_up ? 1.5f : 0.8f),
                       rgb(DANGER));
    else if (boss.phase > 0 || frame_remoteness(frame) > 0)
        posed_draw_rim(canvas, &posed, 0.7f * rim_pixels(frame),
                       colour_mix(colour, rgb(WHITE), 0.5f));
    draw_figure(frame, &posed, rgb(boss.is_enraged ? FLUSHED : MOONLIT));
    posed_draw_halo(frame, &posed, boss.is_enraged ? 0.6f : 0.3f, faded(colour, 0.4f));
    if (heat > 0) draw_changing(frame, &posed, heat);
}

void foremost_draw(const FoesView *foes, const BossMoments *moments, const Frame *frame) {
    for (Rank rank = RANK_ELITE; rank <= RANK_BOSS; rank++) {
        for (int i = 0; i < foes->marked_count; i++) {
            const PosedFoe *posed = &foes->posed[foes->marked[i]];
            if (posed->foe->rank != rank) continue;
            if (rank == RANK_ELITE)
                draw_elite(frame, *posed);
            else
                draw_boss(frame, *posed, boss_look(moments, frame->seen, posed->foe));
        }
        canvas_flush(frame->canvas);
    }
}
