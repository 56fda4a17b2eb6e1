#include "screens/tide/parts/build.h"

#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/recipes.h"

enum { WEAPON_COLOUR = 0xFFB870, RELIC_COLOUR = 0xC3A8FF };
/* A line that is lower than this has room for only one note under the name. */
static const float TWO_NOTES_HEIGHT = 46;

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

/* Draws the line in `box`, and moves that down for the next. */
static void draw_line_of_build(const Ui *ui, const Line *line, Box *box) {
    const bool has_both =
        *line->numbers.text && *line->note.text && box->height >= TWO_NOTES_HEIGHT;
    const float middle = box_centre(*box).y, unit = min_f(10, box->height / 3.6f),
                top = middle - (has_both ? 15 : unit * 0.9f);
    TextStyle note = {.size = has_both ? 12 : 1.25f * unit,
                      .colour = rgb(line->colour),
                      .face = FACE_MEDIUM,
                      .room = box->width - 52};
    draw_icon(ui->canvas, ui_sprite(ui, line->icon), vec2(box->x + 22, middle),
              min_f(42, box->height - 2));
    draw_text(ui->canvas, vec2(box->x + 50, top), line->name,
              (TextStyle){.size = 1.5f * unit, .colour = rgb(PAPER), .room = box->width - 96});
    draw_text(ui->canvas, vec2(box->x + 50, has_both ? middle + 1 : middle + unit * 0.9f),
              *line->numbers.text ? line->numbers.text : line->note.text, note);
    note.colour = rgb(MIST);
    if (has_both) draw_text(ui->canvas, vec2(box->x + 50, middle + 15), line->note.text, note);
    if (line->top_level > 1)
        draw_text(ui->canvas, vec2(box->x + box->width, top),
                  short_string("%d/%d", line->level, line->top_level).text,
                  (TextStyle){.size = 1.4f * unit,
                              .colour = rgb(line->level == line->top_level ? GOLD : MIST),
                              .align = ALIGN_RIGHT});
    box->y += box->height;
}

static void draw_charms(const Ui *ui, const TideSnapshot *seen, int player, bool relics, Box *box) {
    const Hand *hand = &seen->heroes[player].hand;
    const Slots *slots = relics ? &hand->relics : &hand->charms;
    const CharmRow *rows = relics ? seen->tables->relics.rows : seen->tables->charms.rows;
    for (const Held *held = slots->held; held < slots->held + slots->count; held++) {
        const Line line = charm_line(ui, seen, player, &rows[held->row], held->level,
                                     relics ? RELIC_COLOUR : MINT);
        draw_line_of_build(ui, &line, box);
    }
}

void build_draw(const Ui *ui, const TideSnapshot *seen, int player) {
    const Hand *hand = &seen->heroes[player].hand;
    const int count = hand->weapons.count + hand->charms.count + hand->relics.count;
    const float caption_height = hand->relics.count ? 28 : 0;
    widget_sheet(ui, (Box){976, 52, 272, 630});
    widget_caption(ui, vec2(992, 76), "THE BUILD", GOLD);
    Box box = {988, 92, 246, min_f(54, (580 - caption_height) / (float)max_i(count, 1))};
    for (int slot = 0; slot < hand->weapons.count; slot++) {
        const Line line = weapon_line(ui, seen, player, hand->weapons.held[slot]);
        draw_line_of_build(ui, &line, &box);
    }
    draw_charms(ui, seen, player, false, &box);
    if (hand->relics.count) widget_caption(ui, vec2(992, box.y + 15), "RELICS", RELIC_COLOUR);
    box.y += caption_height;
    draw_charms(ui, seen, player, true, &box);
}
