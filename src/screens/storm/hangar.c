/* The hangar, where the player chooses a ship. */
#include "screens/storm/front.h"

#include "ui/list.h"
#include "views/storm/neon.h"

enum { COLUMNS = 4 };

typedef struct Hangar {
    Front front;
    List cards;
    int *rows;
} Hangar;

static void enter(Scene *scene) {
    Hangar *hangar = (Hangar *)scene;
    front_open(scene);
    hangar->rows = front_rows_in_order(&hangar->front, "ships");
    hangar->cards = (List){
        {60, 128, 1160, 510}, 510, COLUMNS, .count = hangar->front.progress.tables->ships.count};
    for (int i = 0; i < hangar->cards.count; i++)
        if (hangar->rows[i] == front_ship(&hangar->front)) list_focus(&hangar->cards, i);
}

static void act(Scene *scene, Action action) {
    Hangar *hangar = (Hangar *)scene;
    const Ui *ui = front_ui(&hangar->front);
    const int card = list_act(&hangar->cards, ui, action);
    if (card != NOTHING_CHOSEN &&
        storm_ship_lock(hangar->front.progress, hangar->rows[card]) != NO_ROW) {
        ui_sound(ui, "ui-denied");
        return;
    }
    if (card != NOTHING_CHOSEN) front_remember(&hangar->front, "ships", hangar->rows[card]);
    if (card != NOTHING_CHOSEN || action == ACTION_BACK) front_go_back(scene);
}

static void draw_card(const Hangar *hangar, int row, Box box, bool focused) {
    const Ui *ui = front_ui(&hangar->front);
    const StormTables *tables = hangar->front.progress.tables;
    const ShipRow *ship = &tables->ships.rows[row];
    const int lock = storm_ship_lock(hangar->front.progress, row);
    const float x = box_centre(box).x, room = box.width - 36;
    const Vec2 centre = {x, box.y + 104};
    widget_card(ui, box, focused, lock == NO_ROW ? STORM_UI.accent : SLATE);
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, centre, 110, 0.9f, rgba(0x02020A, 0.85f));
    neon_draw(ui->canvas, neon_load(ui, *ship->art ? ship->art : tables->rules.ship_art),
              (SpritePlacement){
                  .at = centre,
                  .width = 132,
                  .facing = vec2_from_angle(-PI / 2 + (focused ? 0.2f * sine(2 * ui->time) : 0))},
              lock == NO_ROW ? rgb(0xBFF2FF) : rgba(SLATE, 0.6f));
    widget_name(ui, vec2(x, box.y + 204), NAME_OF(ship), 26, room);
    widget_prose(ui, vec2(x, box.y + 256),
                 DESCRIPTION_OF(ui, STORM_SCHEMA, tables, ship, NULL).text, MIST, room, 3);
    if (ship->dash != NO_ROW) {
        const DashRow *dash = &tables->dashes.rows[ship->dash];
        widget_name(ui, vec2(x, box.y + 322), NAME_OF(dash), 16, room);
        widget_prose(ui, vec2(x, box.y + 374),
                     DESCRIPTION_OF(ui, STORM_SCHEMA, tables, dash, NULL).text, MIST, room, 4);
    }
    if (lock != NO_ROW)
        widget_prose(
            ui, vec2(x, box.y + 458),
            say(ui, "Locked: {feat}",
                DESCRIPTION_OF(ui, STORM_SCHEMA, tables, &tables->feats.rows[lock], NULL).text)
                .text,
            GOLD, room, 2);
    else if (row == front_ship(&hangar->front))
        widget_prose(ui, vec2(x, box.y + 458), "Your ship", LIME, room, 1);
}

static void render(Scene *scene) {
    const Hangar *hangar = (Hangar *)scene;
    const Ui *ui = front_ui(&hangar->front);
    front_draw(&hangar->front, "SHIPS", "Each has its own gun, dash and high scores");
    for (int i = hangar->cards.first; i < list_end(&hangar->cards); i++)
        draw_card(hangar, hangar->rows[i], box_grown(list_box(&hangar->cards, i), -8),
                  i == hangar->cards.focus);
    list_draw_scrollbar(&hangar->cards, ui);
    WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, 684), {ACTION_CONFIRM, "Select"},
                   {ACTION_BACK, "Back"});
}

const SceneType STORM_HANGAR_SCREEN = {.name = "ships",
                                       .size = sizeof(Hangar),
                                       .enter = enter,
                                       .act = act,
                                       .update = front_update,
                                       .render = render,
                                       .exit = front_close};
