/* The draft screen, on which a player who has levelled up picks one of several cards. */
#include "screens/tide/game_ui.h"

#include "screens/tide/parts/card.h"
#include "screens/tide/parts/choosing.h"
#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/sample_draft.h"
#include "screens/tide/parts/sheet.h"
#include "ui/menu.h"
#include "ui/widgets.h"
#include "views/tide/hud.h"

static const float WATCHING_SECONDS = 0.9f, CENTRE = 786;

/* What a player may do to a draft besides picking. */
static const struct DraftAction {
    CommandKind command;
    const char *label, *icon;
    Action shortcut;
} DRAFT_ACTIONS[] = {
    {COMMAND_REROLL, "Reroll · {left}", "icon-reroll", ACTION_EXTRA},
    {COMMAND_SKIP, "Skip · {left}", "icon-skip", ACTION_NONE},
    {COMMAND_BANISH, "Banish · {left}", "icon-banish", ACTION_PANEL},
};

typedef struct DraftScreen {
    Choosing choosing;
    Menu menu; /* The cards, followed by the draft actions if this draft allows them. */
    bool banishing;
} DraftScreen;

static bool is_free(const TideSnapshot *seen, CommandKind command) {
    return command == COMMAND_SKIP && draft_is_of_relics(&seen->draft);
}

static int uses_left(const TideSnapshot *seen, CommandKind command) {
    const DraftActions *left = &seen->heroes[seen->drafting].draft_actions;
    return !draft_takes_actions(&seen->draft) ? 0
           : is_free(seen, command)           ? 1
           : command == COMMAND_REROLL        ? left->rerolls
           : command == COMMAND_SKIP          ? left->skips
                                              : left->banishes;
}

static void lay_out(Menu *menu, const TideSnapshot *seen) {
    for (int i = 0; i < seen->draft.count; i++)
        menu_add(
            menu,
            box_around(vec2(CENTRE + 300 * ((float)i - (float)(seen->draft.count - 1) / 2), 392),
                       CARD_WIDTH, CARD_HEIGHT));
    for (int nth = 0; draft_takes_actions(&seen->draft) && nth < COUNT_OF(DRAFT_ACTIONS); nth++)
        menu_add(menu, box_around(vec2(CENTRE + 300 * (float)(nth - 1), 664), 220, 44));
}

static void enter(Scene *scene) {
    choosing_begin(scene);
    lay_out(&((DraftScreen *)scene)->menu, session_snapshot(scene->context));
}

static void use_draft_action(DraftScreen *screen, const Session *session, CommandKind command) {
    if (uses_left(session_snapshot(session), command) == 0) {
        ui_sound(&session->app->ui, "ui-denied");
    } else if (command == COMMAND_BANISH) {
        screen->banishing = !screen->banishing;
        if (screen->menu.focus >= screen->menu.count - COUNT_OF(DRAFT_ACTIONS))
            screen->menu.focus = 0;
    } else {
        choosing_command(&screen->choosing, command, 0);
    }
}

static void act(Scene *scene, Action action) {
    DraftScreen *screen = (DraftScreen *)scene;
    Session *session = scene->context;
    const Draft *draft = &((const TideSnapshot *)session_snapshot(session))->draft;
    if (action == ACTION_BACK && screen->banishing) {
        screen->banishing = false;
        return;
    }
    if (!choosing_accepts(&screen->choosing, action)) return;
    const int numbered = (int)action - ACTION_FIRST;
    int item = numbered >= 0 && numbered < draft->count
                   ? numbered
                   : menu_act(&screen->menu, &session->app->ui, action);
    for (int i = 0; i < COUNT_OF(DRAFT_ACTIONS); i++)
        if (action == DRAFT_ACTIONS[i].shortcut) item = draft->count + i;
    if (action == ACTION_EXTRA && draft_is_spoils(draft))
        choosing_command(&screen->choosing, COMMAND_PICK_ALWAYS, screen->menu.focus);
    else if (item >= draft->count)
        use_draft_action(screen, session, DRAFT_ACTIONS[item - draft->count].command);
    else if (item != NOTHING_CHOSEN)
        choosing_command(&screen->choosing, screen->banishing ? COMMAND_BANISH : COMMAND_PICK,
                         item);
}

static void update(Scene *scene, int64_t nanoseconds) {
    choosing_update((Choosing *)scene, nanoseconds, WATCHING_SECONDS);
}

static void draw_draft_action(const Ui *ui, const DraftScreen *screen, const TideSnapshot *seen,
                              int nth) {
    const struct DraftAction *action = &DRAFT_ACTIONS[nth];
    const int item = seen->draft.count + nth, left = uses_left(seen, action->command);
    const Box box = screen->menu.boxes[item];
    const float y = box_centre(box).y;
    const ShortString label = is_free(seen, action->command)
                                  ? say(ui, "Take none")
                                  : say(ui, action->label, NUMBER_TEXT(left));
    widget_tile(ui, box, item == screen->menu.focus,
                action->command == COMMAND_BANISH && screen->banishing, EMBER);
    draw_sprite(ui->canvas, LAYER_PAINT, ui_sprite(ui, action->icon),
                (SpritePlacement){.at = {box.x + 28, y}, .width = 32},
                rgba(WHITE, left ? 1 : 0.3f));
    draw_text(ui->canvas, vec2(box.x + 52, y), label.text,
              (TextStyle){.size = 16, .colour = rgb(left ? WHITE : 0x7785A0), .room = 110});
    if (action->shortcut && left) widget_key(ui, vec2(box.x + box.width - 52, y), action->shortcut);
}

static void draw_prompts(const Ui *ui, const Draft *draft) {
    WIDGET_PROMPTS(ui, vec2(CENTRE, 670), {ACTION_CONFIRM, "Take it"},
                   {ACTION_EXTRA, draft_is_spoils(draft) ? "Always take this" : NULL});
}

static void draw(const DraftScreen *screen, const TideSnapshot *seen) {
    const Scene *scene = &screen->choosing.scene;
    const Session *session = scene->context;
    const Ui *ui = &session->app->ui;
    const bool played = seat_is_local_player(session, seen->drafting),
               evolving = seen->draft.offers[0].kind == OFFER_EVOLUTION,
               of_relics = draft_is_of_relics(&seen->draft);
    const char *line = screen->banishing ? "Choose one that you will never be offered again"
                       : of_relics       ? "Each changes a rule, and each has its price"
                       : evolving && seen->draft.count > 1 ? "Choose what the weapon is reborn as"
                       : evolving                          ? "A weapon is reborn in the flame"
                                                           : "Choose one gift of the flame";
    widget_dim(ui, 1);
    draw_mask(ui->canvas, LAYER_HALO, MASK_GLOW, vec2(CENTRE, 380), 640, 0.7f,
              rgba(screen->banishing ? 0x8062D6 : 0xFF7A2B, 0.12f));
    hud_draw_level(ui, seen->level, of_relics ? seen->level_share : 1);
    sheet_draw(ui, seen, seen->drafting);
    widget_heading(ui, vec2(CENTRE, 68),
                   screen->banishing ? "BANISH"
                   : evolving        ? "EVOLUTION"
                   : of_relics       ? "A RELIC"
                                     : "LEVEL UP",
                   seen->players > 1 ? "" : line,
                   screen->banishing || of_relics ? RELIC_COLOUR : GOLD);
    choosing_draw_turn(session, seen, vec2(CENTRE, 118));
    for (int i = 0; i < seen->draft.count; i++) {
        const bool focused = played && i == screen->menu.focus;
        Box box = screen->menu.boxes[i];
        box.y += 60 * (1 - ease_out(scene->age - 0.04f * (float)i, INPUT_GUARD_SECONDS)) -
                 (focused ? 12.0f : 0);
        card_draw(ui, seen, i, box, focused);
    }
    if (played && !draft_takes_actions(&seen->draft)) draw_prompts(ui, &seen->draft);
    for (int item = seen->draft.count; item < screen->menu.count; item++)
        draw_draft_action(ui, screen, seen, item - seen->draft.count);
}

static void render(Scene *scene) {
    if (!scene->covered && session_status(scene->context).waiting)
        draw((DraftScreen *)scene, session_snapshot(scene->context));
}

static bool rehearse(void *session, int sample) {
    TideSnapshot seen = *(const TideSnapshot *)session_snapshot(session);
    if (!sample_draft(&seen, sample)) return false;
    DraftScreen screen = {.choosing.scene = {.context = session, .age = 1}};
    lay_out(&screen.menu, &seen);
    draw(&screen, &seen);
    return true;
}

const SceneType TIDE_DRAFT_SCREEN = {.name = "draft",
                                     .size = sizeof(DraftScreen),
                                     .overlay = true,
                                     .enter = enter,
                                     .act = act,
                                     .update = update,
                                     .render = render,
                                     .rehearse = rehearse};
