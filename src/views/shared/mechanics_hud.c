#include "views/shared/mechanics_hud.h"

#include "sight/shapes.h"
#include "ui/widgets.h"

static const float ANNOUNCEMENT_SECONDS = 3.5f, ICON_ROOM = 32, PADDING = 10;
static const TextStyle LABEL = {.size = 13, .colour = {185, 198, 218, 255}, .room = 130},
                       VALUE = {.size = 16, .face = FACE_BLACK, .room = 120};

void mechanics_hud_advance(MechanicsHud *hud, const MechanicsSnapshot *seen, int players,
                           float seconds) {
    for (int player = 0; player < players; player++) {
        const float wait = seen->players[player].ability_wait;
        hud->cooldowns[player] =
            wait > 0 && wait < INFINITY ? max_f(hud->cooldowns[player], wait) : 0;
        hud->seconds_ready[player] = wait > 0 ? 0 : hud->seconds_ready[player] + seconds;
    }
}

/* The chips that have been laid out so far. */
typedef struct Chips {
    const MechanicsHud *hud;
    const Ui *ui;
    ChipLayout layout;
    float used;
    int line;
} Chips;

/* Draws an empty chip and gives its box. Returns false if there is no room for it. */
static bool add_chip(Chips *chips, float width, Colour edge, float halo, Box *box) {
    const ChipLayout *layout = &chips->layout;
    if (chips->used > 0 && chips->used + width > layout->room) {
        chips->line++;
        chips->used = 0;
    }
    if (chips->line >= layout->max_lines) return false;
    const float down = (float)(chips->line * (CHIP_HEIGHT + CHIP_GAP));
    *box = (Box){layout->start.x + (layout->runs_left ? -chips->used - width : chips->used),
                 layout->start.y - CHIP_HEIGHT / 2.0f + (layout->stacks_up ? -down : down), width,
                 CHIP_HEIGHT};
    chips->used += width + CHIP_GAP;
    draw_panel(chips->ui->canvas, *box,
               (Panel){.corner = 7,
                       .cut = chips->hud->is_neon,
                       .top = rgba(chips->hud->is_neon ? 0x070A1C : 0x232C48, 0.88f),
                       .bottom = rgba(chips->hud->is_neon ? 0x03040E : 0x10152A, 0.88f),
                       .edge = edge,
                       .edge_width = 1.3f,
                       .halo = faded(edge, halo),
                       .halo_width = 9});
    return true;
}

static void draw_chip_icon(const Ui *ui, Box chip, const char *name, float width, Colour colour) {
    const Sprite *sprite = ui_sprite(ui, name);
    draw_sprite(ui->canvas, LAYER_PAINT, sprite,
                (SpritePlacement){.at = {chip.x + ICON_ROOM / 2 + 2, box_centre(chip).y},
                                  .width = width / max_f(sprite->aspect, 1),
                                  .centred = true},
                colour);
}

/* Draws a thin bar along the foot of a chip, from `left` to its right end. */
static void draw_chip_bar(const Ui *ui, Box chip, float left, float share, Colour colour) {
    Box bar = {chip.x + left, chip.y + chip.height - 7, chip.width - left - 8, 3};
    draw_fill(ui->canvas, LAYER_PAINT, bar, faded(colour, 0.2f), faded(colour, 0.2f));
    bar.width *= saturate(share);
    draw_fill(ui->canvas, LAYER_PAINT, bar, colour, colour);
}

static TextStyle in_colour(TextStyle style, Colour colour) {
    style.colour = colour;
    return style;
}

static ShortString format_wait(float seconds) {
    if (seconds >= 60) return format_clock(ceilf(seconds));
    return short_string(seconds < 9.9f ? "%.1f" : "%.0f", (double)seconds);
}

static void draw_ability(Chips *chips, const PlayerMechanics *seen, int player, const char *key) {
    const Ui *ui = chips->ui;
    const MechanicsHud *hud = chips->hud;
    const float wait = seen->ability_wait,
                key_room = *key ? key_cap_width(ui, key) : text_width(ui->canvas, "Ready", LABEL);
    const bool is_ready = wait == 0;
    const Colour colour = rgb(is_ready ? hud->accent : SLATE);
    Box box;
    if (!add_chip(chips, ICON_ROOM + 5 + max_f(key_room, 38) + 7, colour,
                  is_ready ? 0.9f - 0.6f * ease_out(hud->seconds_ready[player], 0.6f) : 0, &box))
        return;
    const Vec2 dial = {box.x + ICON_ROOM / 2 + 2, box_centre(box).y},
               beside = {box.x + ICON_ROOM + 5, dial.y};
    const float charged = is_ready          ? 1
                          : wait < INFINITY ? 1 - wait / max_f(hud->cooldowns[player], wait)
                                            : 0;
    draw_ring(ui->canvas, LAYER_PAINT, dial, 11.5f, 2.4f, rgba(SLATE, 0.5f));
    draw_band(ui->canvas, LAYER_PAINT,
              (Band){dial,
                     11.5f,
                     -PI / 2,
                     TAU * charged,
                     {2.4f, 2.4f},
                     {rgb(hud->accent), rgb(hud->accent)}});
    draw_chip_icon(ui, box, "mark-ability", 17, is_ready ? rgb(WHITE) : colour);
    if (is_ready && *key)
        draw_key_cap(ui, vec2(beside.x + max_f(38 - key_room, 0) / 2, beside.y), key);
    else if (wait == 0 || wait == INFINITY)
        draw_text(ui->canvas, beside, is_ready ? "Ready" : "Spent", LABEL);
    else
        draw_text(ui->canvas, beside, format_wait(wait).text, in_colour(VALUE, rgb(MIST)));
}

typedef struct StatusLook {
    const char *name, *icon;
    uint32_t tint;
} StatusLook;

/* A built-in status has no row in the tables, and so no name or colour of its own. */
static StatusLook look_of(const StatusRow *row) {
    if (row->name) return (StatusLook){row->name, row->icon, row->tint};
    if (row->stuns) return (StatusLook){"Frozen", "", 0xB0E8FF};
    return row->damage.value > 0 ? (StatusLook){"Burning", "", EMBER}
                                 : (StatusLook){"Slowed", "", 0x8FB8FF};
}

uint32_t player_tint(const PlayerMechanics *player) {
    for (int i = player->status_count - 1; i >= 0; i--)
        if (look_of(player->statuses[i].row).tint != WHITE)
            return look_of(player->statuses[i].row).tint;
    return WHITE;
}

/* A status with neither a name nor an icon is a part of some mechanism, and is not shown. */
static void draw_status(Chips *chips, const StatusSnapshot *status) {
    const Ui *ui = chips->ui;
    const StatusLook look = look_of(status->row);
    if (!*look.name && !*look.icon) return;
    const bool is_harmful = status_is_harmful(status->row), ends = status->seconds_left < INFINITY;
    const uint32_t tint = look.tint != WHITE ? look.tint : is_harmful ? DANGER : MINT;
    const Colour colour = colour_mix(rgb(tint), rgb(WHITE), 0.2f);
    const ShortString stacks =
        status->stacks > 1 ? short_string("×%s", NUMBER_TEXT(status->stacks)) : (ShortString){{0}};
    const float name_width = text_width(ui->canvas, look.name, LABEL),
                stacks_width = *stacks.text ? text_width(ui->canvas, stacks.text, VALUE) + 6 : 0;
    Box box;
    if (!add_chip(chips, ICON_ROOM + 3 + name_width + stacks_width + (ends ? 34 : 0) + PADDING,
                  faded(colour, 0.7f), 0, &box))
        return;
    if (*look.icon)
        draw_chip_icon(ui, box, look.icon, 26, chips->hud->is_neon ? colour : rgb(WHITE));
    else
        draw_chip_icon(ui, box, is_harmful ? "mark-bane" : "mark-boon", 21, colour);
    const Vec2 at = {box.x + ICON_ROOM + 3, box_centre(box).y - (ends ? 2.5f : 0)};
    draw_text(ui->canvas, at, look.name, in_colour(LABEL, rgb(PAPER)));
    draw_text(ui->canvas, vec2(at.x + name_width + 6, at.y), stacks.text, in_colour(VALUE, colour));
    if (!ends) return;
    TextStyle time = LABEL;
    time.align = ALIGN_RIGHT;
    time.room = 30;
    draw_text(ui->canvas, vec2(box.x + box.width - 8, at.y), format_wait(status->seconds_left).text,
              time);
    /* A status that is given again keeps its age, so its usual time is the better measure. */
    const float usual = (float)status->row->seconds.value,
                whole = usual >= status->seconds_left && !status->row->seconds.formula
                            ? min_f(usual, status->age + status->seconds_left)
                            : status->age + status->seconds_left;
    draw_chip_bar(ui, box, ICON_ROOM + 3, status->seconds_left / max_f(whole, 0.01f), colour);
}

static ShortString format_count(double value) {
    return fabs(value) < 100 && fabs(value - round(value)) >= 0.05
               ? short_string("%.1f", value)
               : format_grouped(truncate_i64(round(value)));
}

/* A counter that has a greatest value also shows how near it is to that. */
static void draw_counter(Chips *chips, const CounterRow *counter, double value) {
    const Ui *ui = chips->ui;
    const bool is_gauge = counter->max > 0 && counter->max < 1e15;
    const ShortString text = format_count(value);
    const float name_width = text_width(ui->canvas, counter->name, LABEL),
                value_width = max_f(text_width(ui->canvas, text.text, VALUE), 22);
    Box box;
    if (!add_chip(chips, name_width + 8 + value_width + 2 * PADDING, rgba(counter->colour, 0.55f),
                  is_gauge && value >= counter->max ? 0.8f : 0, &box))
        return;
    const float y = box_centre(box).y - (is_gauge ? 2.5f : 0);
    TextStyle number = in_colour(VALUE, rgb(counter->colour));
    number.align = ALIGN_RIGHT;
    draw_text(ui->canvas, vec2(box.x + PADDING, y), counter->name, LABEL);
    draw_text(ui->canvas, vec2(box.x + box.width - PADDING, y), text.text, number);
    if (is_gauge) draw_chip_bar(ui, box, PADDING, (float)(value / counter->max), number.colour);
}

/* Statuses come last, so that the other chips stay in place as they come and go. */
void mechanics_hud_draw(const MechanicsHud *hud, const Ui *ui, const MechanicsSnapshot *seen,
                        int player, const char *key, ChipLayout layout) {
    const PlayerMechanics *own = &seen->players[player];
    Chips chips = {.hud = hud, .ui = ui, .layout = layout};
    if (own->has_ability) draw_ability(&chips, own, player, key);
    for (int i = 0; i < hud->counter_count && chips.line < layout.max_lines; i++)
        if (*hud->counters[i].name && (!hud->counters[i].party || player == 0))
            draw_counter(&chips, &hud->counters[i],
                         preview_counter(seen, player, &hud->counters[i]));
    for (int i = 0; i < own->status_count; i++) draw_status(&chips, &own->statuses[i]);
}

void mechanics_hud_announce(const MechanicsHud *hud, const Ui *ui, const MechanicsSnapshot *seen,
                            GameTime now, Vec2 at) {
    const float age = (float)time_to_seconds(now - seen->announced_at);
    if (!seen->announcement || !*seen->announcement || age >= ANNOUNCEMENT_SECONDS) return;
    const float arrived = ease_out(age + 0.05f, 0.35f),
                opacity = min_f(arrived, 2 * (ANNOUNCEMENT_SECONDS - age));
    const TextStyle style = {.size = 24,
                             .colour = rgba(hud->is_neon ? WHITE : CREAM, opacity),
                             .face = FACE_BLACK,
                             .align = ALIGN_CENTRE,
                             .outline = 3,
                             .tracking = hud->is_neon ? 3 : 1,
                             .room = min_f(canvas_visible(ui->canvas).width - 160, 900)};
    const float half = text_width(ui->canvas, seen->announcement, style) / 2;
    draw_mask(ui->canvas, LAYER_PAINT, MASK_SOFT, at, half + 220, 50 / (half + 220),
              rgba(INK, 0.85f * opacity));
    draw_text(ui->canvas, at, seen->announcement, style);
    for (int side = -1; side <= 1; side += 2)
        draw_streak(ui->canvas, LAYER_PAINT,
                    vec2(at.x + (float)side * (half + 16 + 110 * arrived), at.y),
                    vec2(at.x + (float)side * (half + 16), at.y), 3, rgba(hud->accent, opacity));
}
