/* The chest screen. The chest rattles, for longer and harder the more it holds, and then opens, and
 * its prizes rise out one by one. A press skips the animation. */
#include "screens/tide/game_ui.h"

#include "screens/tide/parts/card.h"
#include "screens/tide/parts/choosing.h"
#include "screens/tide/parts/sample_draft.h"
#include "screens/tide/parts/shown_hand.h"
#include "ui/widgets.h"
#include "views/shared/rays.h"

static const float KNOCK_SECONDS = 0.3f, PRIZE_SECONDS = 0.25f, LINGER_SECONDS = 0.9f;
static const Vec2 CHEST = {PAGE_WIDTH / 2.0f, 540};

typedef struct ChestScreen {
    Choosing choosing;
    int knocked, shown; /* The knocks so far, and the prizes that have begun to rise. */
} ChestScreen;

/* One prize takes two knocks, and each further one takes another. An evolution takes two more. */
static int knocks_of(const Draft *draft) {
    enum { MOST = 6 };
    int knocks = 1 + draft->count;
    for (int i = 0; i < draft->count; i++) knocks += 2 * (draft->offers[i].kind == OFFER_EVOLUTION);
    return min_i(knocks, MOST);
}

static float rises_at(const Draft *draft, int prize) {
    return KNOCK_SECONDS * (float)knocks_of(draft) + PRIZE_SECONDS * (float)prize;
}

static const Draft *draft_of(const Scene *scene) {
    return &((const TideSnapshot *)session_snapshot(scene->context))->draft;
}

static float animation_seconds(const Scene *scene) {
    return rises_at(draft_of(scene), draft_of(scene)->count);
}

static void act(Scene *scene, Action action) {
    if (!choosing_accepts((Choosing *)scene, action) ||
        (action != ACTION_CONFIRM && action != ACTION_CLICK))
        return;
    if (scene->age < animation_seconds(scene))
        scene->age = animation_seconds(scene);
    else
        choosing_command((Choosing *)scene, COMMAND_PICK, 0);
}

static void update(Scene *scene, int64_t nanoseconds) {
    ChestScreen *screen = (ChestScreen *)scene;
    const Ui *ui = &((Session *)scene->context)->app->ui;
    const Draft *draft = draft_of(scene);
    const int knocks = knocks_of(draft);
    if (scene->age < rises_at(draft, 0) && KNOCK_SECONDS * (float)screen->knocked <= scene->age)
        ui_sound(ui, short_string("chest-rattle.%d", ++screen->knocked).text);
    for (; screen->shown < draft->count && rises_at(draft, screen->shown) <= scene->age;
         screen->shown++) {
        if (screen->shown == 0)
            ui_sound(ui, short_string("chest-burst.%d", max_i(knocks / 2, 1)).text);
        audio_play_climbing(ui->audio, audio_cue(ui->audio, "chest-item"), URGENCY_NOTICE);
    }
    choosing_update(&screen->choosing, nanoseconds, animation_seconds(scene) + LINGER_SECONDS);
}

/* With each knock more light leaks out, and of a richer colour. Returns the chest's placement. */
static SpritePlacement draw_rattling(const Ui *ui, float age) {
    static const uint32_t LEAKS[] = {0x8FB8FF, 0x8FB8FF, 0x7FE6FF, 0xC3A8FF, GOLD, CREAM};
    const int knock = min_i(floor_i(age / KNOCK_SECONDS), COUNT_OF(LEAKS) - 1);
    const float since = age / KNOCK_SECONDS - (float)knock, force = 1 + (float)knock,
                kick = (1 - since) * (1 - since), swelling = age / KNOCK_SECONDS;
    const Vec2 at = {CHEST.x,
                     CHEST.y - 22 * swelling - 9 * force * sine(PI * saturate(1.6f * since))};
    draw_glow(ui->canvas, LAYER_HALO, at, 130 + 55 * swelling,
              rgba(LEAKS[knock], 0.5f + (ui->canvas->display.reduced_flashing ? 0 : 0.35f * kick)));
    rays_draw_fan(ui->canvas, LAYER_HALO, at, 150 + 90 * swelling, saturate(swelling / 6),
                  rgba(LEAKS[knock], 0.15f * swelling));
    return (SpritePlacement){
        .at = at,
        .width = 190 + 7 * swelling + 12 * kick,
        .facing = vec2_from_angle(0.05f * force * kick * sine(since * 14 + PI * (float)knock))};
}

static void draw_rays_and_coins(const Ui *ui, uint32_t colour, float open, int knocks) {
    enum { RAYS = 14, COINS_A_KNOCK = 11 };
    for (int i = 0; i < RAYS; i++)
        draw_streak(ui->canvas, LAYER_HALO,
                    vec2_along(CHEST, vec2_from_angle((float)i * TAU / RAYS + ui->time * 0.2f),
                               (i % 2 ? 330 : 520) * ease_out(open, 0.5f)),
                    CHEST, 70, rgba(colour, 0.3f));
    draw_glow(
        ui->canvas, LAYER_HALO, CHEST, 420,
        rgba(colour,
             0.5f + (ui->canvas->display.reduced_flashing ? 0 : 0.5f * saturate(1 - 2 * open))));
    Random random = random_stream(0, "chest");
    for (int i = 0; i < COINS_A_KNOCK * knocks; i++) {
        const float sideways = random_between(&random, -330, 330),
                    upward = random_between(&random, 380, 640),
                    age = fmodf(open - random_unit(&random) * 1.5f, 1.5f);
        if (age > 0)
            draw_icon(ui->canvas, ui_sprite(ui, "coin"),
                      vec2(CHEST.x + sideways * age, CHEST.y - upward * age + 520 * age * age), 30);
    }
}

static void draw_prizes(const Ui *ui, const TideSnapshot *seen, float age) {
    const int count = seen->draft.count;
    const float pitch = min_f(240, 1230 / (float)count);
    Hand hand = shown_hand(seen, seen->drafting);
    for (int i = 0; i < count && age >= rises_at(&seen->draft, i); i++) {
        const Vec2 place = {CHEST.x + pitch * ((float)i - (float)(count - 1) / 2), 270};
        card_draw_prize(
            ui, seen, &hand, seen->draft.offers[i],
            box_around(
                vec2_mix(CHEST, place, ease_out(age - rises_at(&seen->draft, i), PRIZE_SECONDS)),
                pitch - 16, 244),
            seen->draft.offers[i].kind == OFFER_EVOLUTION);
        hand = shown_hand_with(seen, &hand, seen->draft.offers[i]);
    }
}

static void draw(const Scene *scene, const TideSnapshot *seen) {
    const Session *session = scene->context;
    const Ui *ui = &session->app->ui;
    const PickupRow *chest = &seen->tables->pickups.rows[seen->draft.chest];
    const float open = scene->age - rises_at(&seen->draft, 0);
    const Sprite *opened =
        open < 0 ? NULL : sprites_variant(&ui->canvas->sprites, chest->sprite, "open");
    const int64_t coins =
        truncate_i64(coins_with_greed(&seen->heroes[seen->drafting].stats, chest->coins));
    widget_dim(ui, 1);
    if (open >= 0) draw_rays_and_coins(ui, chest->colour, open, knocks_of(&seen->draft));
    widget_heading(ui, vec2(CHEST.x, 64), say_in_capitals(ui, NAME_OF(chest)).text,
                   open >= 0 && coins ? say(ui, "{count} coins", NUMBER_TEXT(coins)).text : "",
                   GOLD);
    draw_prizes(ui, seen, scene->age);
    draw_sprite(
        ui->canvas, LAYER_PAINT, opened ? opened : ui_sprite(ui, chest->sprite),
        open < 0
            ? draw_rattling(ui, scene->age)
            : (SpritePlacement){.at = vec2(CHEST.x, CHEST.y - 22 * (float)knocks_of(&seen->draft) *
                                                                  (1 - ease_out(open, 0.18f))),
                                .width = 190 + 50 * saturate(1 - open * 6)},
        rgb(WHITE));
    choosing_draw_turn(session, seen, vec2(170, 64));
    if (!seat_is_local_player(session, seen->drafting)) return;
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, vec2(CHEST.x, 680), 170, 0.22f, rgb(INK));
    WIDGET_PROMPTS(
        ui, vec2(CHEST.x, 680),
        {ACTION_CONFIRM, scene->age < animation_seconds(scene) ? "Skip" : "Take it all"});
}

static void render(Scene *scene) {
    if (!scene->covered) draw(scene, session_snapshot(scene->context));
}

/* Returns the row of a kind of chest, going through them all in turn as `nth` rises, or NO_ROW. */
static int nth_chest(const TideTables *tables, int nth) {
    int kinds = 0;
    for (int row = 0; row < tables->pickups.count; row++)
        kinds += tables->pickups.rows[row].effect == EFFECT_CHEST;
    for (int row = 0, left = nth % max_i(kinds, 1); row < tables->pickups.count; row++)
        if (tables->pickups.rows[row].effect == EFFECT_CHEST && left-- == 0) return row;
    return NO_ROW;
}

static bool rehearse(void *session, int sample) {
    TideSnapshot seen = *(const TideSnapshot *)session_snapshot(session);
    const int chest = nth_chest(seen.tables, sample);
    if (chest == NO_ROW || !sample_draft(&seen, sample)) return false;
    seen.draft.is_chest = true;
    seen.draft.chest = chest;
    draw(&(Scene){.context = session, .age = rises_at(&seen.draft, 1)}, &seen);
    return true;
}

const SceneType TIDE_CHEST_SCREEN = {.name = "chest",
                                     .size = sizeof(ChestScreen),
                                     .overlay = true,
                                     .enter = choosing_begin,
                                     .act = act,
                                     .update = update,
                                     .render = render,
                                     .rehearse = rehearse};
