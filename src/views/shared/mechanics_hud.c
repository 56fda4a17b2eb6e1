#include "views/shared/mechanics_hud.h"

#include "sight/shapes.h"
#include "ui/widgets.h"

static const float ICON_ROOM = 32, PADDING = 10;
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

float ability_charge(const MechanicsHud *hud, int player, float wait) {
    return wait == 0 ? 1 : wait < INFINITY ? 1 - wait / max_f(hud->cooldowns[player], wait) : 0;
}

/* In the order in which they are left out when there is no room. */
typedef enum ChipKind {
    CHIP_IDLE_COUNTER,
    CHIP_COUNTER,
    CHIP_BOON,
    CHIP_BANE,
    CHIP_ABILITY,
    CHIP_MORE
} ChipKind;

typedef struct Chip {
    ChipKind kind;
    int index; /* Of its counter, or among the player's statuses. */
    float width;
    Box box;
} Chip;

enum { MAX_COUNTER_CHIPS = 40 };

/* One player's chips. */
typedef struct Chips {
    const MechanicsHud *hud;
    const Ui *ui;
    const MechanicsSnapshot *seen;
    int player;
    const char *key;
    Chip items[MAX_COUNTER_CHIPS + MAX_STATUSES_ON_A_BODY + 2];
    int count, left_out;
} Chips;

static void draw_plate(const Chips *chips, Box box, Colour edge, float halo) {
    draw_panel(chips->ui->canvas, box,
               (Panel){.corner = 7,
                       .cut = chips->hud->is_neon,
                       .top = rgba(chips->hud->is_neon ? 0x070A1C : 0x232C48, 0.88f),
                       .bottom = rgba(chips->hud->is_neon ? 0x03040E : 0x10152A, 0.88f),
                       .edge = edge,
                       .edge_width = 1.3f,
                       .halo = faded(edge, halo),
                       .halo_width = 9});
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

static float key_width(const Chips *chips) {
    return *chips->key ? key_cap_width(chips->ui, chips->key)
                       : text_width(chips->ui->canvas, "Ready", LABEL);
}

static void draw_ability(const Chips *chips, Box box) {
    const Ui *ui = chips->ui;
    const MechanicsHud *hud = chips->hud;
    const int player = chips->player;
    const char *key = chips->key;
    const float wait = chips->seen->players[player].ability_wait, key_room = key_width(chips);
    const bool is_ready = wait == 0;
    const Colour colour = rgb(is_ready ? hud->accent : SLATE);
    draw_plate(chips, box, colour,
               is_ready ? 0.9f - 0.6f * ease_out(hud->seconds_ready[player], 0.6f) : 0);
    const Vec2 dial = {box.x + ICON_ROOM / 2 + 2, box_centre(box).y},
               beside = {box.x + ICON_ROOM + 5, dial.y};
    const float charged = ability_charge(hud, player, wait);
    draw_ring(ui->canvas, LAYER_PAINT, dial, 11.5f, 2.4f, rgba(SLATE, 0.5f));
    draw_arc(ui->canvas, LAYER_PAINT, dial, 11.5f, -PI / 2, TAU * charged, 2.4f, rgb(hud->accent));
    draw_chip_icon(ui, box, "mark-ability", 17, is_ready ? rgb(WHITE) : colour);
    if (is_ready && *key)
        draw_key_cap(ui, vec2(beside.x + max_f(38 - key_room, 0) / 2, beside.y), key);
    else if (wait == 0 || wait == INFINITY)
        draw_text(ui->canvas, beside, is_ready ? "Ready" : "Spent", LABEL);
    else
        draw_text(ui->canvas, beside, format_wait(wait).text, in_colour(VALUE, rgb(MIST)));
}

StatusLook status_look(const StatusRow *row) {
    if (row->name) return (StatusLook){row->name, row->icon, row->tint};
    if (row->stuns) return (StatusLook){"Frozen", "", 0xB0E8FF};
    return row->damage.value > 0 ? (StatusLook){"Burning", "", EMBER}
                                 : (StatusLook){"Slowed", "", 0x8FB8FF};
}

uint32_t player_tint(const PlayerMechanics *player) {
    for (int i = player->status_count - 1; i >= 0; i--)
        if (status_look(player->statuses[i].row).tint != WHITE)
            return status_look(player->statuses[i].row).tint;
    return WHITE;
}

static ShortString format_stacks(const StatusSnapshot *status) {
    return status->stacks > 1 ? short_string("×%s", NUMBER_TEXT(status->stacks))
                              : (ShortString){{0}};
}

static float status_width(const Canvas *canvas, const StatusSnapshot *status) {
    return ICON_ROOM + 3 + text_width(canvas, status_look(status->row).name, LABEL) +
           (status->stacks > 1 ? text_width(canvas, format_stacks(status).text, VALUE) + 6 : 0) +
           (status->seconds_left < INFINITY ? 34 : 0) + PADDING;
}

static void draw_status(const Chips *chips, const StatusSnapshot *status, Box box) {
    const Ui *ui = chips->ui;
    const StatusLook look = status_look(status->row);
    const bool is_harmful = status_is_harmful(status->row), ends = status->seconds_left < INFINITY;
    const uint32_t tint = look.tint != WHITE ? look.tint : is_harmful ? DANGER : MINT;
    const Colour colour = colour_mix(rgb(tint), rgb(WHITE), 0.2f);
    const ShortString stacks = format_stacks(status);
    const float name_width = text_width(ui->canvas, look.name, LABEL);
    draw_plate(chips, box, faded(colour, 0.7f), 0);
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

static float counter_width(const Canvas *canvas, const CounterRow *counter, double value) {
    return text_width(canvas, counter->name, LABEL) + 8 +
           max_f(text_width(canvas, format_count(value).text, VALUE), 22) + 2 * PADDING;
}

/* A counter that has a greatest value also shows how near it is to that. */
static void draw_counter(const Chips *chips, const CounterRow *counter, Box box) {
    const Ui *ui = chips->ui;
    const double value = preview_counter(chips->seen, chips->player, counter);
    const bool is_gauge = counter->max > 0 && counter->max < 1e15;
    const ShortString text = format_count(value);
    draw_plate(chips, box, rgba(counter->colour, 0.55f),
               is_gauge && value >= counter->max ? 0.8f : 0);
    const float y = box_centre(box).y - (is_gauge ? 2.5f : 0);
    TextStyle number = in_colour(VALUE, rgb(counter->colour));
    number.align = ALIGN_RIGHT;
    draw_text(ui->canvas, vec2(box.x + PADDING, y), counter->name, LABEL);
    draw_text(ui->canvas, vec2(box.x + box.width - PADDING, y), text.text, number);
    if (is_gauge) draw_chip_bar(ui, box, PADDING, (float)(value / counter->max), number.colour);
}

static void draw_more(const Chips *chips, Box box) {
    TextStyle style = LABEL;
    style.align = ALIGN_CENTRE;
    style.room = box.width - 6;
    draw_plate(chips, box, rgb(SLATE), 0);
    draw_text(chips->ui->canvas, box_centre(box), short_string("+%d", chips->left_out).text, style);
}

static void add_chip(Chips *chips, ChipKind kind, int index, float width) {
    chips->items[chips->count++] = (Chip){.kind = kind, .index = index, .width = width};
}

/* Statuses come last, so that the other chips stay in place as they come and go. A status with
 * neither a name nor an icon is a part of some mechanism, and is not shown. */
static void gather_chips(Chips *chips, bool omits_ability) {
    const Canvas *canvas = chips->ui->canvas;
    const PlayerMechanics *own = &chips->seen->players[chips->player];
    if (own->has_ability && !omits_ability)
        add_chip(chips, CHIP_ABILITY, 0, ICON_ROOM + 5 + max_f(key_width(chips), 38) + 7);
    for (int i = 0; i < chips->hud->counter_count; i++) {
        const CounterRow *counter = &chips->hud->counters[i];
        if (!*counter->name || (counter->party && chips->player > 0)) continue;
        const double value = preview_counter(chips->seen, chips->player, counter);
        if (value == 0 && counter->hidden_at_zero) continue;
        if (chips->count < MAX_COUNTER_CHIPS)
            add_chip(chips, value == 0 ? CHIP_IDLE_COUNTER : CHIP_COUNTER, i,
                     counter_width(canvas, counter, value));
        else
            chips->left_out++;
    }
    for (int i = 0; i < own->status_count; i++) {
        const StatusSnapshot *status = &own->statuses[i];
        if (*status_look(status->row).name || *status_look(status->row).icon)
            add_chip(chips, status_is_harmful(status->row) ? CHIP_BANE : CHIP_BOON, i,
                     status_width(canvas, status));
    }
}

/* Gives each chip its box. Returns false if they need too many lines. */
static bool place_chips(Chips *chips, const ChipLayout *layout) {
    float used = 0;
    int line = 0;
    for (Chip *chip = chips->items; chip < chips->items + chips->count; chip++) {
        if (used > 0 && used + chip->width > layout->room) {
            line++;
            used = 0;
        }
        const float down = (float)(line * (CHIP_HEIGHT + CHIP_GAP));
        chip->box = (Box){layout->start.x + (layout->runs_left ? -used - chip->width : used),
                          layout->start.y - CHIP_HEIGHT / 2.0f + (layout->stacks_up ? -down : down),
                          chip->width, CHIP_HEIGHT};
        used += chip->width + CHIP_GAP;
    }
    return line < layout->max_lines;
}

/* Leaves out the last chip of the least important kind. */
static void drop_chip(Chips *chips) {
    int least = 0;
    for (int i = 1; i < chips->count; i++)
        if (chips->items[i].kind <= chips->items[least].kind) least = i;
    chips->count--;
    chips->left_out++;
    for (int i = least; i < chips->count; i++) chips->items[i] = chips->items[i + 1];
}

static void draw_chip(const Chips *chips, const Chip *chip) {
    switch (chip->kind) {
    case CHIP_IDLE_COUNTER:
    case CHIP_COUNTER: draw_counter(chips, &chips->hud->counters[chip->index], chip->box); break;
    case CHIP_BOON:
    case CHIP_BANE:
        draw_status(chips, &chips->seen->players[chips->player].statuses[chip->index], chip->box);
        break;
    case CHIP_ABILITY: draw_ability(chips, chip->box); break;
    case CHIP_MORE: draw_more(chips, chip->box); break;
    }
}

void mechanics_hud_draw(const MechanicsHud *hud, const Ui *ui, const MechanicsSnapshot *seen,
                        int player, const char *key, ChipLayout layout) {
    Chips chips = {.hud = hud, .ui = ui, .seen = seen, .player = player, .key = key};
    gather_chips(&chips, layout.omits_ability);
    if (!place_chips(&chips, &layout) || chips.left_out > 0) {
        add_chip(&chips, CHIP_MORE, 0, 34);
        while (!place_chips(&chips, &layout) && chips.count > 1) drop_chip(&chips);
    }
    for (const Chip *chip = chips.items; chip < chips.items + chips.count; chip++) {
        const PoolPosition start = pool_position(&ui->canvas->pool);
        draw_chip(&chips, chip);
        if (layout.opacity)
            pool_fade_since(&ui->canvas->pool, start,
                            layout.opacity(layout.context, ui->canvas, chip->box));
    }
}
