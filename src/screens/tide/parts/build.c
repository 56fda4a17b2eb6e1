#include "screens/tide/parts/build.h"

#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/recipes.h"

enum { WEAPON_COLOUR = 0xFFB870, RELIC_COLOUR = 0xC3A8FF };
static const Box LIST = {988, 92, 246, 580};
static const float TEXT_LEFT = 50, NOTE_PITCH = 15, CAPTION_HEIGHT = 28;
static const TextStyle NOTE_STYLE = {.size = 12.5f, .face = FACE_MEDIUM};

typedef struct Line {
    const char *name, *icon;
    int level, top_level;
    uint32_t colour;
    ShortString numbers; /* It is the more important of the two notes. Either may be empty. */
    FilledText note;
} Line;

static void add_number(const Ui *ui, ShortString *numbers, const char *label, const char *value) {
    *numbers = short_string("%s%s%s", numbers->text, *numbers->text ? "  ·  " : "",
                            say(ui, "{stat} {amount}", label, value).text);
}

/* Lists the numbers that a formula, or a stat for one of the weapon's tags, has a part in. */
static ShortString weapon_numbers(const Ui *ui, const TideSnapshot *seen, int player, Held held) {
    const WeaponRow *weapon = &seen->tables->weapons.rows[held.row];
    const Stats *stats = &seen->heroes[player].stats;
    const Preview preview = preview_of(&seen->mechanics, player, held.level);
    const Power power = snapshot_weapon_power(seen, player, held, *stats),
                untagged = weapon_power(seen->tables, held.row, &preview.scope, stats);
    ShortString numbers = {{0}};
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        if (kind == POWER_ANGLE || (!weapon->formulas[kind] && power.of[kind] == untagged.of[kind]))
            continue;
        const Fact fact = readout_power(weapon, kind, &power);
        add_number(ui, &numbers, fact.label, fact.value.text);
    }
    return numbers;
}

/* Empty for a weapon that neither has evolved nor can. */
static ShortString evolution_note(const Ui *ui, const TideSnapshot *seen, int player, Held held) {
    int ways;
    const EvolutionRow *recipe = recipe_nearest(seen, player, held.row, &ways);
    if (!recipe) return held.row != held.origin ? say(ui, "Evolved") : (ShortString){{0}};
    const ShortString lacking = recipe_list(ui, seen->tables, recipe, seen, player);
    const int top = weapon_top_level(&seen->tables->weapons.rows[held.row]);
    return *lacking.text      ? say(ui, "Evolves with {charm}", lacking.text)
           : held.level < top ? say(ui, "Evolves after level {level}", NUMBER_TEXT(top))
                              : say(ui, "Ready to evolve");
}

static Line weapon_line(const Ui *ui, const TideSnapshot *seen, int player, Held held) {
    const WeaponRow *weapon = &seen->tables->weapons.rows[held.row];
    const Preview preview = preview_of(&seen->mechanics, player, held.level);
    const ShortString evolution = evolution_note(ui, seen, player, held);
    Line line = {NAME_OF(weapon),
                 weapon->icon,
                 held.level,
                 weapon_top_level(weapon),
                 WEAPON_COLOUR,
                 weapon_numbers(ui, seen, player, held),
                 TIDE_DESCRIPTION(ui, seen->tables, weapon, &preview.scope)};
    if (*evolution.text) memcpy(line.note.text, evolution.text, sizeof evolution.text);
    return line;
}

/* Plain stats say all that there is to say, so the description is left out if they are all it has.
 */
static Line charm_line(const Ui *ui, const TideSnapshot *seen, int player, const CharmRow *charm,
                       int level, uint32_t colour) {
    const Preview preview = preview_of(&seen->mechanics, player, level);
    Line line = {NAME_OF(charm), charm->icon, level, charm->max_level, .colour = colour};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (bonus_has_stat(&charm->stats, stat))
            add_number(ui, &line.numbers, readout_bonus_label(ui, &charm->stats, stat).text,
                       readout_bonus_value(ui, &charm->stats, stat, &preview.scope).text);
    if (!*line.numbers.text || charm->triggers.count || !bonus_is_plain(&charm->stats))
        line.note = TIDE_DESCRIPTION(ui, seen->tables, charm, &preview.scope);
    return line;
}

static int line_count(const Hand *hand) {
    return hand->weapons.count + hand->charms.count + hand->relics.count;
}

/* The weapons come first, then the charms, and then the relics. */
static Line line_at(const Ui *ui, const TideSnapshot *seen, int player, int nth) {
    const Hand *hand = &seen->heroes[player].hand;
    if (nth < hand->weapons.count) return weapon_line(ui, seen, player, hand->weapons.held[nth]);
    nth -= hand->weapons.count;
    const bool is_relic = nth >= hand->charms.count;
    const Held held =
        is_relic ? hand->relics.held[nth - hand->charms.count] : hand->charms.held[nth];
    const CharmRow *rows = is_relic ? seen->tables->relics.rows : seen->tables->charms.rows;
    return charm_line(ui, seen, player, &rows[held.row], held.level,
                      is_relic ? RELIC_COLOUR : MINT);
}

/* How many rows of small text go under a line's name. */
typedef struct NoteRows {
    int numbers, note;
} NoteRows;

/* Wrapping at spaces wastes a little of each row. */
static int rows_needed(const Ui *ui, const char *text) {
    const float rows = text_width(ui->canvas, text, NOTE_STYLE) / (LIST.width - TEXT_LEFT);
    return !*text ? 0 : rows <= 1 ? 1 : 1 + floor_i(rows * 1.15f);
}

static NoteRows note_rows(const Ui *ui, const Line *line, int most) {
    const int numbers =
        min_i(rows_needed(ui, line->numbers.text), max_i(most - (*line->note.text != 0), 1));
    return (NoteRows){numbers, min_i(rows_needed(ui, line->note.text), most - numbers)};
}

static float height_of(NoteRows rows) {
    return 30 + NOTE_PITCH * (float)max_i(rows.numbers + rows.note, 1);
}

/* Draws the text from `*y` down, and moves that past it. */
static void draw_note(const Ui *ui, const char *text, int rows, uint32_t colour, float scale,
                      float *y) {
    TextStyle style = NOTE_STYLE;
    style.size *= scale;
    style.colour = rgb(colour);
    style.room = LIST.width - TEXT_LEFT;
    const float height = NOTE_PITCH * scale * (float)rows;
    if (rows > 0)
        draw_paragraph(ui->canvas, vec2(LIST.x + TEXT_LEFT, *y + height / 2), text, style, rows);
    *y += height;
}

static void draw_line_of_build(const Ui *ui, const Line *line, NoteRows rows, float top,
                               float scale) {
    const float name_y = top + 13 * scale;
    draw_icon(ui->canvas, ui_sprite(ui, line->icon), vec2(LIST.x + 22, top + 22 * scale),
              42 * scale);
    draw_text(ui->canvas, vec2(LIST.x + TEXT_LEFT, name_y), line->name,
              (TextStyle){.size = 15 * scale, .colour = rgb(PAPER), .room = LIST.width - 96});
    float y = top + 24 * scale;
    draw_note(ui, line->numbers.text, rows.numbers, line->colour, scale, &y);
    draw_note(ui, line->note.text, rows.note, rows.numbers ? MIST : line->colour, scale, &y);
    if (line->top_level > 1)
        draw_text(ui->canvas, vec2(LIST.x + LIST.width, name_y),
                  short_string("%d/%d", line->level, line->top_level).text,
                  (TextStyle){.size = 14 * scale,
                              .colour = rgb(line->level == line->top_level ? GOLD : MIST),
                              .align = ALIGN_RIGHT});
}

/* The notes get as many rows as there is room for. If even one each is too many, all is smaller. */
void build_draw(const Ui *ui, const TideSnapshot *seen, int player) {
    enum { MOST_ROWS = 5 };
    const Hand *hand = &seen->heroes[player].hand;
    const int count = line_count(hand);
    const float room = LIST.height - (hand->relics.count ? CAPTION_HEIGHT : 0);
    float heights[MOST_ROWS + 1] = {0};
    for (int i = 0; i < count; i++) {
        const Line line = line_at(ui, seen, player, i);
        for (int most = 1; most <= MOST_ROWS; most++)
            heights[most] += height_of(note_rows(ui, &line, most));
    }
    int most = MOST_ROWS;
    while (most > 1 && heights[most] > room) most--;
    const float scale = min_f(room / max_f(heights[most], 1), 1),
                gap = clamp_f((room - heights[most]) / (float)max_i(count, 1), 0, 7);
    widget_sheet(ui, (Box){976, 52, 272, 630});
    widget_caption(ui, vec2(992, 76), "THE BUILD", GOLD);
    float top = LIST.y;
    for (int i = 0; i < count; i++) {
        if (i == count - hand->relics.count) {
            widget_caption(ui, vec2(992, top + 13), "RELICS", RELIC_COLOUR);
            top += CAPTION_HEIGHT;
        }
        const Line line = line_at(ui, seen, player, i);
        const NoteRows rows = note_rows(ui, &line, most);
        draw_line_of_build(ui, &line, rows, top, scale);
        top += height_of(rows) * scale + gap;
    }
}
