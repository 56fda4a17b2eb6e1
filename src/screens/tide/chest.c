/* The chest screen. The chest opens and its prizes rise out one by one. A press skips the
 * animation. */
#include "screens/tide/game_ui.h"

#include "screens/tide/parts/card.h"
#include "screens/tide/parts/choosing.h"
#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/sample_draft.h"
#include "ui/widgets.h"

static const float RATTLE_SECONDS = 0.5f, PRIZE_SECONDS = 0.25f, LINGER_SECONDS = 0.9f;
static const Vec2 CHEST = {PAGE_WIDTH / 2.0f, 540};

typedef struct ChestScreen {
    Choosing choosing;
    int shown; /* Prizes that have begun to rise. */
} ChestScreen;

static float rises_at(int prize) {
    return RATTLE_SECONDS + PRIZE_SECONDS * (float)prize;
}

static float animation_seconds(const Scene *scene) {
    return rises_at(((const TideSnapshot *)session_snapshot(scene->context))->draft.count);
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
    Audio *audio = ((Session *)scene->context)->app->ui.audio;
    for (; rises_at(screen->shown) <= scene->age &&
           rises_at(screen->shown) < animation_seconds(scene);
         screen->shown++)
        audio_play_climbing(audio, audio_cue(audio, "chest-item"), URGENCY_NOTICE);
    choosing_update(&screen->choosing, nanoseconds, animation_seconds(scene) + LINGER_SECONDS);
}

static void draw_rays_and_coins(const Ui *ui, uint32_t colour, float open) {
    enum { RAYS = 14, COINS = 26 };
    for (int i = 0; i < RAYS; i++)
        draw_streak(ui->canvas, LAYER_HALO,
                    vec2_along(CHEST, vec2_from_angle((float)i * TAU / RAYS + ui->time * 0.2f),
                               (i % 2 ? 330 : 520) * ease_out(open, 0.5f)),
                    CHEST, 70, rgba(colour, 0.3f));
    draw_glow(ui->canvas, LAYER_HALO, CHEST, 420,
              rgba(colour, 0.5f + 0.5f * saturate(1 - 2 * open)));
    Random random = random_stream(0, "chest");
    for (int i = 0; i < COINS; i++) {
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
    Hand hand = readout_present_hand(seen, seen->drafting);
    for (int i = 0; i < count && age >= rises_at(i); i++) {
        const Vec2 place = {CHEST.x + pitch * ((float)i - (float)(count - 1) / 2), 270};
        card_draw_prize(
            ui, seen, &hand, seen->draft.offers[i],
            box_around(vec2_mix(CHEST, place, ease_out(age - rises_at(i), PRIZE_SECONDS)),
                       pitch - 16, 244),
            seen->draft.offers[i].kind == OFFER_EVOLUTION);
        hand = readout_hand_with(seen, &hand, seen->draft.offers[i]);
    }
}

static void draw(const Scene *scene, const TideSnapshot *seen) {
    const Session *session = scene->context;
    const Ui *ui = &session->app->ui;
    const PickupRow *chest = &seen->tables->pickups.rows[seen->draft.chest];
    const float open = scene->age - RATTLE_SECONDS;
    const Sprite *opened =
        open < 0 ? NULL : sprites_variant(&ui->canvas->sprites, chest->sprite, "open");
    const int64_t coins =
        truncate_i64(coins_with_greed(&seen->heroes[seen->drafting].stats, chest->coins));
    widget_dim(ui, 1);
    if (open >= 0) draw_rays_and_coins(ui, chest->colour, open);
    widget_heading(ui, vec2(CHEST.x, 64), ascii_upper(NAME_OF(chest)).text,
                   open >= 0 && coins ? say(ui, "{count} coins", NUMBER_TEXT(coins)).text : "",
                   GOLD);
    draw_prizes(ui, seen, scene->age);
    draw_sprite(ui->canvas, LAYER_PAINT, opened ? opened : ui_sprite(ui, chest->sprite),
                (SpritePlacement){.at = CHEST,
                                  .width = 190 + 30 * saturate(1 - fabsf(open) * 6),
                                  .facing = vec2_from_angle(
                                      open < 0 ? 0.25f * scene->age * sine(scene->age * 45) : 0)},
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
    draw(&(Scene){.context = session, .age = rises_at(1)}, &seen);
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
