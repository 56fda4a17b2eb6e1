#include "render/auto_quality.h"

const AutoLevel AUTO_LEVELS[AUTO_LEVEL_COUNT] = {
    {QUALITY_HIGH, 1},   {QUALITY_MEDIUM, 1}, {QUALITY_MEDIUM, 0.75f},
    {QUALITY_LOW, 0.6f}, {QUALITY_LOW, 0.5f},
};

enum { TARGET_FPS = 60, WINDOW_MS = 500, MIN_WINDOW_FRAMES = 4 };
/* Frames are late, or very late, when they take this many times their budget. */
static const float LATE = 1.1f, VERY_LATE = 1.6f;
/* The level above is assumed to take this many times as long to draw. */
static const float STEP_COST = 1.6f;
/* These are in seconds. A level that has been held for PROVEN is forgiven its failures. */
static const float MIN_CALM = 3, FIRST_PATIENCE = 6, MAX_PATIENCE = 600, PROVEN = 30;

float auto_quality_budget(int frame_cap, int refresh_rate) {
    int rate = TARGET_FPS;
    if (frame_cap > 0) rate = min_i(rate, frame_cap);
    if (refresh_rate > 0) rate = min_i(rate, refresh_rate);
    return 1000 / (float)rate;
}

static float drawing_ms(FrameCost cost) {
    return cost.render_ms + cost.present_ms;
}

static float busy_ms(FrameCost cost) {
    return cost.update_ms + drawing_ms(cost);
}

/* Adds the frame to the window. If that completes it, `frame` becomes the window's mean. */
static bool completes_window(AutoQuality *control, FrameCost *frame) {
    FrameCost *sum = &control->sum, *slowest = &control->slowest;
    sum->update_ms += frame->update_ms;
    sum->render_ms += frame->render_ms;
    sum->present_ms += frame->present_ms;
    if (busy_ms(*frame) > busy_ms(*slowest)) *slowest = *frame;
    control->window_ms += max_f(busy_ms(*frame), frame->budget_ms);
    if (++control->frames < MIN_WINDOW_FRAMES || control->window_ms < WINDOW_MS) return false;
    const float kept = (float)(control->frames - 1);
    frame->update_ms = (sum->update_ms - slowest->update_ms) / kept;
    frame->render_ms = (sum->render_ms - slowest->render_ms) / kept;
    frame->present_ms = (sum->present_ms - slowest->present_ms) / kept;
    *sum = *slowest = (FrameCost){0};
    control->frames = 0;
    control->window_ms = 0;
    return true;
}

/* When the ticks leave little of the budget, cheaper drawing cannot make a frame punctual, and what
 * looks like drawing may be a wait for the next refresh. Drawing is then blamed only if it would be
 * late by itself, and is a fair share of the frame. */
static bool is_drawing_to_blame(FrameCost cost) {
    const float by_itself = (cost.vsync ? VERY_LATE : LATE) * cost.budget_ms;
    return cost.update_ms < 0.7f * cost.budget_ms ||
           (drawing_ms(cost) > by_itself && drawing_ms(cost) > 0.25f * busy_ms(cost));
}

static bool has_room(FrameCost cost) {
    const float known_work = cost.vsync ? cost.render_ms : drawing_ms(cost);
    return STEP_COST * known_work < max_f(cost.budget_ms - cost.update_ms, 0.3f * cost.budget_ms);
}

static void move_to(AutoQuality *control, int level) {
    control->level = level;
    control->level_seconds = control->calm_seconds = 0;
    control->late_windows = control->calm_sprites = 0;
}

static void judge_late(AutoQuality *control, FrameCost cost) {
    control->calm_seconds = 0;
    if (drawing_ms(cost) < 1.25f * control->tolerated_ms) return;
    if (++control->late_windows < 2 && busy_ms(cost) < VERY_LATE * cost.budget_ms) return;
    if (control->level < AUTO_LEVEL_COUNT - 1) {
        if (control->descent_ms == 0) {
            control->descent_level = control->level;
            control->descent_ms = drawing_ms(cost);
        }
        float *patience = &control->patience[control->level];
        *patience = clamp_f(4 * *patience, FIRST_PATIENCE, MAX_PATIENCE);
        move_to(control, control->level + 1);
        return;
    }
    /* If the cheapest level is as slow as the first, something else sets the pace, such as a
     * compositor that throttles the window. The detail was then given up for nothing. */
    if (fabsf(drawing_ms(cost) - control->descent_ms) < 0.05f * control->descent_ms) {
        control->tolerated_ms = control->descent_ms;
        move_to(control, control->descent_level);
    }
    control->descent_ms = 0;
}

static void judge_calm(AutoQuality *control, FrameCost cost, float seconds) {
    control->late_windows = 0;
    control->descent_ms = control->tolerated_ms = 0;
    if (control->level_seconds > PROVEN) control->patience[control->level] = 0;
    if (control->calm_sprites == 0) control->calm_sprites = cost.sprites;
    if (2 * cost.sprites < control->calm_sprites) {
        /* The scene has become much lighter, so earlier failures say nothing about it. */
        for (int level = 0; level < AUTO_LEVEL_COUNT; level++) control->patience[level] = 0;
        control->calm_sprites = cost.sprites;
    }
    control->calm_seconds = has_room(cost) ? control->calm_seconds + seconds : 0;
    if (control->level > 0 &&
        control->calm_seconds >= MIN_CALM + control->patience[control->level - 1])
        move_to(control, control->level - 1);
}

bool auto_quality_observe(AutoQuality *control, FrameCost frame) {
    const int before = control->level;
    control->level_seconds += max_f(busy_ms(frame), frame.budget_ms) / 1000;
    if (!completes_window(control, &frame)) return false;
    if (busy_ms(frame) > LATE * frame.budget_ms && is_drawing_to_blame(frame))
        judge_late(control, frame);
    else
        judge_calm(control, frame, WINDOW_MS / 1000.0f);
    return control->level != before;
}
