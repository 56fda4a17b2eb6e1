#include "views/tide/party.h"

#include "render/panel.h"
#include "render/text.h"
#include "views/shared/mechanics_hud.h"
#include "views/tide/gait.h"

void party_draw_shadows(const Frame *frame) {
    for (int player = 0; player < frame->seen->players; player++) {
        const float width =
            frame->tables->heroes.rows[frame->seen->heroes[player].hand.hero].sprite_size *
            frame_hero_scale(frame);
        draw_mask(frame->canvas, LAYER_PAINT, MASK_SHADOW,
                  figure_feet(frame_hero(frame, player), width), width * 0.42f, 0.38f,
                  rgba(0x050812, 0.55f));
    }
}

static void draw_outline(Canvas *canvas, const Sprite *silhouette, SpritePlacement placing,
                         float width, Colour colour) {
    const Vec2 feet = placing.at;
    for (int i = 0; i < 8; i++) {
        placing.at = vec2_along(feet, vec2_from_angle((float)i * TAU / 8), width);
        draw_sprite(canvas, LAYER_PAINT, silhouette, placing, colour);
    }
}

static void draw_health(Canvas *canvas, const HeroSnapshot *hero, Vec2 feet, float scale) {
    const Box frame = box_around(vec2(feet.x, feet.y - 15 * scale), 64 * scale, 12 * scale);
    Box bar = box_grown(frame, -2.4f * scale);
    bar.width *= (float)(hero->health / hero->max_health);
    draw_pill(canvas, frame, 5, rgb(INK));
    draw_panel(canvas, bar, (Panel){.corner = 2, .top = rgb(0xFF6A50), .bottom = rgb(0xDD3F2E)});
}

/* Draws the circle in which a teammate can rescue a fallen hero, with a ring that shows the
 * progress. */
static void draw_rescue(const Frame *frame, int player) {
    const Vec2 centre = frame_hero(frame, player);
    const float reach = frame->tables->rules.rescue_reach, edge = 3 * frame->zoom;
    const Colour colour = rgb(player_colour(player));
    draw_mask(frame->canvas, LAYER_PAINT, MASK_RIM, centre, reach, 1,
              faded(colour, 0.45f + 0.2f * sine(frame->time * 4)));
    draw_ring(frame->canvas, LAYER_PAINT, centre, reach, edge, faded(colour, 0.8f));
    draw_band(frame->canvas, LAYER_LIGHT,
              (Band){centre,
                     reach,
                     PI / 2,
                     -TAU * frame->seen->heroes[player].rescued,
                     {3 * edge, 3 * edge},
                     {rgb(GOLD), rgb(CREAM)}});
    draw_icon(frame->canvas, sprites_get(&frame->canvas->sprites, "icon-heart"),
              vec2(centre.x, centre.y + 52 * frame->zoom + 3 * sine(frame->time * 4)),
              34 * frame->zoom);
}

static void draw_player_number(Canvas *canvas, int player, Vec2 at, float scale) {
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, at, 14 * scale, 1, rgb(INK));
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, at, 12 * scale, 1, rgb(player_colour(player)));
    draw_text(
        canvas, at, (char[]){(char)('1' + player), 0},
        (TextStyle){
            .size = 17 * scale, .colour = rgb(INK), .face = FACE_BLACK, .align = ALIGN_CENTRE});
}

/* In a wide view the hero stands in a dark disc under a pointer, and a ring closes in to draw the
 * eye. */
static void draw_beacon(const Frame *frame, int player, float width) {
    Canvas *canvas = frame->canvas;
    const float progress = fmodf(frame->time * 0.6f, 1), unit = frame_page_unit(frame),
                opacity = saturate(2 * frame_remoteness(frame));
    const Vec2 centre = frame_hero(frame, player);
    const uint32_t colour = player_colour(player);
    draw_mask(canvas, LAYER_PAINT, MASK_SHADOW, centre, 0.95f * width, 1,
              rgba(INK, 0.75f * opacity));
    draw_ring(canvas, LAYER_PAINT, centre, width * (1.7f - 0.9f * progress), 2.2f * unit,
              rgba(colour, 0.8f * sine(progress * PI) * opacity));
    const Vec2 tip = {centre.x, centre.y + 0.72f * width + 2 * unit * sine(frame->time * 4)};
    for (int inner = 0; inner <= 1; inner++) {
        const float low = (inner ? 4 : 0) * unit, high = (inner ? 15 : 17.5f) * unit,
                    half = (inner ? 8 : 12.5f) * unit;
        draw_quad(canvas, LAYER_PAINT,
                  (Corners){{{tip.x - half, tip.y + high},
                             {tip.x + half, tip.y + high},
                             {tip.x, tip.y + low},
                             {tip.x, tip.y + low}}},
                  rgba(inner ? colour : INK, opacity), rgba(inner ? colour : INK, opacity));
    }
}

/* A hero who has no death poses lies on one side. */
static void draw_fallen(const Frame *frame, int player, int dying, float width) {
    const HeroSnapshot *hero = &frame->seen->heroes[player];
    const FigureArt *art = art_hero(frame->art, hero->hand.hero);
    const Vec2 centre = frame_hero(frame, player);
    if (frame->seen->players > 1) draw_rescue(frame, player);
    if (dying == NO_POSE)
        draw_sprite(frame->canvas, LAYER_PAINT, figure_pose(art, figure_standing(art)).body,
                    (SpritePlacement){.at = centre, .width = width, .facing = {0, 1}},
                    rgb(0x8088A8));
    else
        draw_sprite(frame->canvas, LAYER_PAINT, figure_pose(art, dying).body,
                    (SpritePlacement){.at = figure_feet(centre, width),
                                      .width = width,
                                      .lift = ON_FEET,
                                      .mirrored = hero->facing.x < 0},
                    rgb(MIST));
}

/* `acting` is the pose of an action, or NO_POSE. */
static void draw_hero(const Frame *frame, int player, int acting) {
    Canvas *canvas = frame->canvas;
    const HeroSnapshot *hero = &frame->seen->heroes[player];
    const FigureArt *art = art_hero(frame->art, hero->hand.hero);
    const float scale = frame_hero_scale(frame),
                width = frame->tables->heroes.rows[hero->hand.hero].sprite_size * scale;
    const Vec2 centre = frame_hero(frame, player), feet = figure_feet(centre, width);
    if (!hero->standing) {
        draw_fallen(frame, player, acting, width);
        return;
    }
    const bool walking = hero_is_moving(hero);
    SpritePlacement placing = {
        .at = feet, .width = width, .lift = ON_FEET, .mirrored = hero->facing.x < 0};
    const float strides = fmodf(frame->time * (walking ? figure_stride_rate(art, 6.5f) : 0.8f), 2);
    const Vec2 stretch =
        gait_stretch(art, strides - floorf(strides), GAIT_SQUASH * (walking ? 0.7f : 0.25f));
    const FigurePose pose = figure_pose(
        art, acting != NO_POSE ? acting : figure_walking(art, walking ? strides / 2 : 0));
    placing.height = width * art->aspect * stretch.y;
    placing.width *= stretch.x;
    /* A dark backing separates the hero from the brightest attacks. */
    draw_mask(canvas, LAYER_PAINT, MASK_SOFT, centre, width * 1.05f, 1, rgba(0x200C08, 0.6f));
    if (frame_remoteness(frame) > 0) draw_beacon(frame, player, width);
    if (frame->seen->mechanics.players[player].has_buff)
        draw_mask(canvas, LAYER_HALO, MASK_RIM, feet, width * 0.55f, 0.45f, rgba(GOLD, 0.9f));
    draw_outline(canvas, pose.silhouette, placing, 2.4f * frame->zoom, rgb(player_colour(player)));
    draw_sprite(canvas, LAYER_PAINT, pose.body, placing, rgb(WHITE));
    const uint32_t tint = player_tint(&frame->seen->mechanics.players[player]);
    if (tint != WHITE)
        draw_sprite(canvas, LAYER_PAINT, pose.silhouette, placing, rgba(tint, 0.35f));
    if (hero->mercy_left > 0)
        draw_sprite(canvas, LAYER_PAINT, pose.silhouette, placing,
                    rgba(DANGER, min_f(hero->mercy_left * 1.5f, 0.6f)));
    if (pose.glow) draw_sprite(canvas, LAYER_LIGHT, pose.glow, placing, rgba(CREAM, 0.7f));
    const Vec2 lamp = {feet.x + width * (placing.mirrored ? -0.35f : 0.35f),
                       feet.y + placing.height * 0.58f};
    draw_glow(canvas, LAYER_LIGHT, lamp, width * (0.66f + 0.04f * sine(frame->time * 9)),
              rgba(0xFF9020, 0.55f));
    draw_health(canvas, hero, feet, scale);
    if (frame->seen->players > 1)
        draw_player_number(canvas, player, vec2(feet.x - 40 * scale, feet.y - 15 * scale), scale);
}

void party_draw(const HeroPoses *poses, const Frame *frame) {
    for (int player = frame->seen->players - 1; player >= 0; player--)
        draw_hero(frame, player, hero_action_pose(poses, frame, player));
}

void party_draw_ghost(Canvas *canvas, const TideArt *art, GhostBody ghost, float scale) {
    const FigureArt *figure = art_hero(art, ghost.row);
    const float width = art->tables->heroes.rows[ghost.row].sprite_size * scale,
                strides = fmodf(canvas->time * figure_stride_rate(figure, 6.5f), 2);
    const FigurePose pose =
        figure_pose(figure, figure_walking(figure, ghost.is_moving ? strides / 2 : 0));
    const SpritePlacement placing = {.at = figure_feet(ghost.place, width),
                                     .width = width,
                                     .lift = ON_FEET,
                                     .mirrored = ghost.facing.x < 0};
    draw_sprite(canvas, LAYER_PAINT, pose.body, placing, rgba(GHOST, 0.4f));
    draw_sprite(canvas, LAYER_LIGHT, pose.silhouette, placing, rgba(GHOST, 0.22f));
}
