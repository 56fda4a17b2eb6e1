#include "views/tide/after_images.h"

#include "views/tide/gait.h"

/* An image is a TimedEffect whose `row` is its player, and whose `kind` is 1 if it is mirrored. */
enum { MAX_IMAGES = 96, MAX_IMAGES_A_FRAME = 12 };
static const float SPACING = 50, FADE_SECONDS = 0.42f;

void after_images_init(AfterImages *trail, Arena *arena) {
    timed_effects_init(&trail->images, arena, MAX_IMAGES);
}

/* Images are spaced by distance, so the trail is the same at any frame rate. */
static void follow_hero(AfterImages *trail, const HeroSnapshot *hero, int player) {
    Vec2 *newest = &trail->newest[player];
    if (!trail->was_thrown[player] ||
        vec2_distance(*newest, hero->pose.now) > SPACING * MAX_IMAGES_A_FRAME)
        *newest = hero->pose.was;
    for (int i = 0; i < MAX_IMAGES_A_FRAME && vec2_distance(*newest, hero->pose.now) >= SPACING;
         i++) {
        const Vec2 way = vec2_toward(*newest, hero->pose.now, vec2(1, 0));
        timed_effects_add(&trail->images, (TimedEffect){.kind = hero->facing.x < 0,
                                                        .row = player,
                                                        .place = *newest,
                                                        .toward = way,
                                                        .seconds = FADE_SECONDS});
        *newest = vec2_along(*newest, way, SPACING);
    }
}

void after_images_advance(AfterImages *trail, const TideSnapshot *seen, float seconds) {
    timed_effects_advance(&trail->images, seconds);
    for (int player = 0; player < seen->players; player++) {
        const bool is_thrown = seen->mechanics.players[player].is_thrown;
        if (seen->heroes[player].standing && (is_thrown || trail->was_thrown[player]))
            follow_hero(trail, &seen->heroes[player], player);
        trail->was_thrown[player] = is_thrown;
    }
}

static void draw_image(const Frame *frame, const TimedEffect *image) {
    static const float SPEED_LINES[] = {-0.3f, 0.02f, 0.34f};
    const int row = frame->seen->heroes[image->row].hand.hero;
    const FigureArt *art = art_hero(frame->art, row);
    const int dashing = figure_acting(art, CLIP_CHARGE, 0);
    const FigurePose pose =
        figure_pose(art, dashing == NO_POSE ? figure_walking(art, 0.5f) : dashing);
    const float left = 1 - image->progress,
                width = frame->tables->heroes.rows[row].sprite_size * frame_hero_scale(frame);
    const Colour colour = rgb(player_colour(image->row));
    const SpritePlacement placing = {.at = figure_feet(image->place, width),
                                     .width = width,
                                     .lift = ON_FEET,
                                     .mirrored = image->kind};
    draw_sprite(frame->canvas, LAYER_PAINT, pose.body, placing, rgba(WHITE, 0.75f * left));
    draw_sprite(frame->canvas, LAYER_PAINT, pose.silhouette, placing, faded(colour, 0.22f * left));
    for (int i = 0; i < COUNT_OF(SPEED_LINES); i++) {
        const Vec2 at = vec2_along(image->place, vec2_left(image->toward), SPEED_LINES[i] * width);
        draw_streak(frame->canvas, LAYER_HALO, vec2_along(at, image->toward, -SPACING),
                    vec2_along(at, image->toward, SPACING), 3.5f * left * frame->zoom,
                    faded(colour, 0.9f * left));
    }
}

void after_images_draw(const AfterImages *trail, const Frame *frame) {
    for (int i = 0; i < trail->images.count; i++) draw_image(frame, &trail->images.items[i]);
}
