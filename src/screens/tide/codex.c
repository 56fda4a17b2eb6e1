/* The codex: the items, pairings, foes, pickups and heroes that have been found, with their
 * recipes. */
#include "screens/tide/game_ui.h"

#include "base/sort.h"
#include "progress/tide/unlocks.h"
#include "screens/parts/trigger_text.h"
#include "screens/tide/parts/browser.h"
#include "screens/tide/parts/hero_sheet.h"
#include "screens/tide/parts/medals.h"
#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/recipes.h"
#include "screens/tide/parts/tags.h"

/* The chapters up to PAIRINGS are things that a hand holds. */
enum { WEAPONS, CHARMS, RELICS, PAIRINGS, FOES, PICKUPS, HEROES, CHAPTER_COUNT };

/* False for a row that is another foe's later phase, which gets no entry of its own. */
static bool is_standalone_foe(const TideTables *tables, int row) {
    for (const TideFoeRow *foe = tables->foes.rows; foe < tables->foes.rows + tables->foes.count;
         foe++)
        for (int i = 0; i < foe->phases.count; i++)
            if (foe->phases.rows[i].foe == row) return false;
    return true;
}

static const char *const TABLES[CHAPTER_COUNT] = {"weapons", "charms",  "relics", "pairings",
                                                  "foes",    "pickups", "heroes"};

/* Follows a chain of evolutions back to its beginning. A mod may have made it a circle. */
static int first_ancestor(const TideTables *tables, int weapon) {
    for (int steps = 0; steps < MAX_ITEM_LEVEL && weapon_base(tables, weapon) != NO_ROW; steps++)
        weapon = weapon_base(tables, weapon);
    return weapon;
}

typedef struct WeaponTile {
    int row;
    double key;
} WeaponTile;

static int by_key(const void *left, const void *right) {
    return compare_doubles(&((const WeaponTile *)left)->key, &((const WeaponTile *)right)->key);
}

/* Puts each weapon's evolutions straight after it. */
static void group_evolutions(Browser *browser) {
    const TideTables *tables = browser->progress.tables;
    WeaponTile *tiles = ARENA_ARRAY(&browser->arena, WeaponTile, browser->tiles.count);
    for (int i = 0; i < browser->tiles.count; i++) {
        const int row = browser->rows[i], ancestor = first_ancestor(tables, row);
        tiles[i] = (WeaponTile){row, 2 * ancestor + (row != ancestor)};
    }
    sort_stable(tiles, browser->tiles.count, sizeof *tiles, by_key);
    for (int i = 0; i < browser->tiles.count; i++) browser->rows[i] = tiles[i].row;
}

static void list_chapter(Browser *browser) {
    const int chapter = browser->chapter;
    browser_list(browser, TABLES[chapter],
                 chapter == WEAPONS ? weapon_can_be_held
                 : chapter == FOES  ? is_standalone_foe
                                    : NULL);
    if (chapter == WEAPONS) group_evolutions(browser);
}

static const Button BUTTONS[] = {
    [WEAPONS] = {"Weapons", .press = browser_open_chosen_chapter},
    [CHARMS] = {"Charms", .press = browser_open_chosen_chapter},
    [RELICS] = {"Relics", .press = browser_open_chosen_chapter},
    [PAIRINGS] = {"Pairings", .press = browser_open_chosen_chapter},
    [FOES] = {"Foes", .press = browser_open_chosen_chapter},
    [PICKUPS] = {"Pickups", .press = browser_open_chosen_chapter},
    [HEROES] = {"Heroes", .press = browser_open_chosen_chapter},
    BROWSER_BACK_BUTTON,
};

static void enter(Scene *scene) {
    browser_open((Browser *)scene, 9, 99.5f, BUTTONS, COUNT_OF(BUTTONS));
    browser_add_chapters((Browser *)scene, CHAPTER_COUNT, list_chapter);
}

static void act(Scene *scene, Action action) {
    browser_act((Browser *)scene, action);
}

typedef struct Entry {
    const char *name, *description, *sprite;
    const void *row;
    Tags tags;
    int64_t found; /* Nonzero once found. For a foe, the number killed. */
} Entry;

/* A hero counts as found once unlocked. */
static Entry hero_entry(Progress progress, int row) {
    const HeroRow *hero = &progress.tables->heroes.rows[row];
    return (Entry){NAME_OF(hero), hero->description,
                   hero->sprite,  hero,
                   hero->tags,    progress_locking_feat(progress, LOCKABLE_HERO, row) == NO_ROW};
}

static Entry entry_of(Progress progress, int chapter, int row) {
    const TideTables *tables = progress.tables;
#define ENTRY(table, picture)                                                                      \
    (Entry) {                                                                                      \
        NAME_OF(&tables->table.rows[row]), tables->table.rows[row].description,                    \
            tables->table.rows[row].picture, &tables->table.rows[row],                             \
            tables->table.rows[row].tags,                                                          \
            progress_get(progress, #table, tables->table.rows[row].id)                             \
    }
    switch (chapter) {
    case WEAPONS: return ENTRY(weapons, icon);
    case CHARMS: return ENTRY(charms, icon);
    case RELICS: return ENTRY(relics, icon);
    case PAIRINGS: return ENTRY(pairings, icon);
    case FOES: return ENTRY(foes, sprite);
    case HEROES: return hero_entry(progress, row);
    default: return ENTRY(pickups, sprite);
    }
#undef ENTRY
}

/* Whether an earlier tile is another evolution of the same weapon. Such tiles are in row order. */
static bool is_later_branch(const TideTables *tables, int weapon) {
    for (int row = 0; row < weapon; row++)
        if (weapon_base(tables, row) == weapon_base(tables, weapon)) return true;
    return false;
}

/* An evolution has a golden glow, and an arrow or an "or" after the tile before it. */
static void draw_tile(const Browser *browser, int row, Box box) {
    const Ui *ui = browser_ui(browser);
    const Entry entry = entry_of(browser->progress, browser->chapter, row);
    const bool is_evolution =
        browser->chapter == WEAPONS && weapon_base(browser->progress.tables, row) != NO_ROW;
    if (is_evolution)
        draw_glow(ui->canvas, LAYER_PAINT, box_centre(box), 52,
                  rgba(GOLD, entry.found ? 0.5f : 0.16f));
    browser_draw_sprite(ui, entry.sprite, entry.found, box_centre(box), 70);
    if (is_evolution)
        draw_text(
            ui->canvas, vec2(box.x - 3, box_centre(box).y),
            is_later_branch(browser->progress.tables, row) ? "/" : "▶",
            (TextStyle){.size = 15, .colour = rgb(GOLD), .align = ALIGN_CENTRE, .outline = 2});
}

/* A pairing's needs are shown before it is found, so that it can be sought. */
static void draw_needs(const Browser *browser, Weights needs, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const float pitch = (sheet.width - 12) / (float)max_i(needs.count, 1);
    widget_caption(ui, vec2(sheet.x + 26, sheet.y + 318), "NEEDS IN ONE HAND", GOLD);
    for (int i = 0; i < needs.count; i++) {
        const FamilyRow *family = &browser->progress.tables->families.rows[needs.rows[i].row];
        const Vec2 at = {sheet.x + 6 + pitch * ((float)i + 0.5f), sheet.y + 358};
        draw_icon(ui->canvas, ui_sprite(ui, family->icon), at, min_f(52, pitch * 0.7f));
        widget_name(ui, vec2(at.x, at.y + 40),
                    short_string("%.200s ×%s", canvas_translate(ui->canvas, NAME_OF(family)),
                                 NUMBER_TEXT((int)ceilf(needs.rows[i].value)))
                        .text,
                    16, pitch - 6);
        draw_paragraph(ui->canvas, vec2(at.x, at.y + 92), family->description,
                       (TextStyle){.size = 12.5f,
                                   .colour = rgb(MIST),
                                   .face = FACE_MEDIUM,
                                   .align = ALIGN_CENTRE,
                                   .room = pitch - 12},
                       4);
    }
}

/* Returns a recipe's own weapon for 0, then its other ingredients, and last what it makes. */
static Entry part_of(const Browser *browser, const EvolutionRow *recipe, int nth) {
    if (nth == 0 || nth > recipe_ingredient_count(recipe))
        return entry_of(browser->progress, WEAPONS, nth ? recipe->into : recipe->weapon);
    const Offer item = recipe_ingredient(browser->progress.tables, recipe, nth - 1).item;
    return entry_of(browser->progress, item.kind == OFFER_WEAPON ? WEAPONS : CHARMS, item.row);
}

/* All the ingredients are revealed once any of them has been found. */
static void draw_recipe(const Browser *browser, const EvolutionRow *recipe, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const int last = recipe_ingredient_count(recipe) + 1;
    const float pitch = (sheet.width - 12) / (float)(last + 1), size = min_f(56, pitch * 0.7f);
    bool any_found = false;
    for (int i = 0; i < last; i++) any_found |= part_of(browser, recipe, i).found != 0;
    if (recipe_has_condition(recipe))
        draw_text(ui->canvas, vec2(sheet.x + sheet.width - 26, sheet.y + 376),
                  "It also takes a secret",
                  (TextStyle){.size = 13,
                              .colour = rgb(MIST),
                              .face = FACE_MEDIUM,
                              .align = ALIGN_RIGHT,
                              .room = 190});
    for (int i = 0; i <= last; i++) {
        const Entry part = part_of(browser, recipe, i);
        const Vec2 at = {sheet.x + 6 + pitch * ((float)i + 0.5f), sheet.y + 416};
        const bool known = i < last ? any_found : part.found != 0;
        browser_draw_sprite(ui, part.sprite, known, at, size);
        draw_text(ui->canvas, vec2(at.x, at.y + 46), known ? part.name : "?",
                  (TextStyle){.size = 13,
                              .colour = rgb(PAPER),
                              .face = FACE_MEDIUM,
                              .align = ALIGN_CENTRE,
                              .room = pitch - 6});
        if (i) widget_name(ui, vec2(at.x - pitch / 2, at.y), i < last ? "+" : "→", size * 0.4f, 40);
    }
}

static bool involves(const TideTables *tables, const EvolutionRow *recipe, Offer item) {
    return recipe_needs(tables, recipe, item) ||
           (item.kind == OFFER_WEAPON && (recipe->weapon == item.row || recipe->into == item.row));
}

/* There is room for one recipe, so those that involve the item take turns. */
static void draw_recipes(const Browser *browser, Offer item, Box sheet) {
    const float turn_seconds = 3;
    const Ui *ui = browser_ui(browser);
    const TideTables *tables = browser->progress.tables;
    int count = 0;
    for (int i = 0; i < tables->evolutions.count; i++)
        count += involves(tables, &tables->evolutions.rows[i], item);
    if (count == 0) return;
    const int shown = floor_i(ui->time / turn_seconds) % count;
    widget_caption(ui, vec2(sheet.x + 26, sheet.y + 376),
                   count == 1 ? "RECIPE"
                              : say(ui, "RECIPE {number} OF {count}", NUMBER_TEXT(shown + 1),
                                    NUMBER_TEXT(count))
                                    .text,
                   GOLD);
    for (int i = 0, nth = 0; i < tables->evolutions.count; i++)
        if (involves(tables, &tables->evolutions.rows[i], item) && nth++ == shown)
            draw_recipe(browser, &tables->evolutions.rows[i], sheet);
}

/* Draws a line of the entry's numbers, and moves down to the next. */
static void draw_fact(const Ui *ui, Box sheet, int *line, Fact fact) {
    widget_row(ui, (Box){sheet.x + 16, sheet.y + 282 + 26 * (float)*line, sheet.width - 32, 26},
               fact.label, fact.value.text, PAPER, *line % 2 == 0);
    ++*line;
}

/* A formula is not multiplied by the level, so it is shown at the first level and the last. */
static ShortString charm_value(const Ui *ui, const CharmRow *charm, Stat stat) {
    const ShortString first =
                          readout_bonus_value(ui, &charm->stats, stat, &(FormulaScope){.level = 1}),
                      last = readout_bonus_value(ui, &charm->stats, stat,
                                                 &(FormulaScope){.level = charm->max_level});
    if (!charm->stats.formulas[stat] && charm->max_level > 1)
        return say(ui, "{amount} a level", first.text);
    return strcmp(first.text, last.text) == 0
               ? first
               : short_string("%.60s  →  %.60s", first.text, last.text);
}

static void draw_facts(const Ui *ui, int chapter, Entry entry, Box sheet) {
    int line = 0;
    if (chapter == WEAPONS) {
        const WeaponRow *weapon = entry.row;
        draw_fact(ui, sheet, &line, readout_base_power(ui, weapon, POWER_DAMAGE));
        draw_fact(ui, sheet, &line, readout_base_power(ui, weapon, POWER_COOLDOWN));
        draw_fact(ui, sheet, &line, (Fact){"Top level", format_grouped(weapon_top_level(weapon))});
    } else if (chapter == CHARMS || chapter == RELICS) {
        const CharmRow *charm = entry.row;
        for (Stat stat = 0; stat < STAT_COUNT && line < 3; stat++)
            if (bonus_has_stat(&charm->stats, (int)stat))
                draw_fact(ui, sheet, &line,
                          (Fact){readout_bonus_label(ui, &charm->stats, stat).text,
                                 charm_value(ui, charm, stat)});
    } else if (chapter == FOES) {
        const TideFoeRow *foe = entry.row;
        draw_fact(ui, sheet, &line,
                  (Fact){"Health", format_grouped(truncate_i64(ceil(foe->health)))});
        draw_fact(ui, sheet, &line, (Fact){"Damage", format_grouped(round_i(foe->damage))});
        draw_fact(ui, sheet, &line, (Fact){"Speed", format_grouped(round_i(foe->speed))});
        draw_fact(ui, sheet, &line, (Fact){"Slain", format_grouped(entry.found)});
    }
}

/* Returns the feat that would unlock the row, or NO_ROW. */
static int lock_of(Progress progress, int chapter, int row) {
    switch (chapter) {
    case WEAPONS: return progress_locking_feat(progress, LOCKABLE_WEAPON, row);
    case CHARMS: return progress_locking_feat(progress, LOCKABLE_CHARM, row);
    case RELICS: return progress_locking_feat(progress, LOCKABLE_RELIC, row);
    case HEROES: return progress_locking_feat(progress, LOCKABLE_HERO, row);
    default: return NO_ROW;
    }
}

static void draw_sheet(const Browser *browser, int row, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const Progress progress = browser->progress;
    const int chapter = browser->chapter;
    const Entry entry = entry_of(progress, chapter, row);
    if (chapter == HEROES && entry.found) {
        hero_sheet_draw(ui, progress.tables, entry.row, sheet);
        return;
    }
    const int lock = lock_of(progress, chapter, row);
    const ShortString hint =
        lock == NO_ROW
            ? say(ui, "Not found yet.")
            : say(ui, "Locked: {feat}",
                  medal_task(ui, progress.tables, &progress.tables->feats.rows[lock]).text);
    const Glossary glossary = readout_glossary(ui, progress.tables);
    const FilledText description =
        *entry.description || chapter > PAIRINGS
            ? ui_fill_quotes(ui, glossary.tables, entry.row, entry.description, NULL)
            : triggers_summary(&glossary, chapter == WEAPONS
                                              ? progress.tables->weapons.rows[row].triggers
                                              : ((const CharmRow *)entry.row)->triggers);
    browser_draw_portrait(ui, sheet, entry.sprite, entry.found, entry.found ? entry.name : "?");
    browser_draw_description(ui, sheet, entry.found ? description.text : hint.text,
                             chapter == PAIRINGS ? 4 : 3);
    if (entry.found) {
        tags_draw(ui, (TagLine){progress.tables, entry.tags, SLATE, NULL},
                  vec2(box_centre(sheet).x, sheet.y + 166), sheet.width - 32);
        draw_facts(ui, chapter, entry, sheet);
    }
    if (chapter == PAIRINGS) draw_needs(browser, ((const CharmRow *)entry.row)->needs, sheet);
    if (chapter <= CHARMS)
        draw_recipes(browser, (Offer){chapter == WEAPONS ? OFFER_WEAPON : OFFER_CHARM, row}, sheet);
}

static void render(Scene *scene) {
    const Browser *browser = (Browser *)scene;
    int found = 0;
    for (int i = 0; i < browser->tiles.count; i++)
        found += entry_of(browser->progress, browser->chapter, browser->rows[i]).found != 0;
    browser_draw(browser, "CODEX",
                 say(browser_ui(browser), "{chapter}: {count} of {most} found",
                     BUTTONS[browser->chapter].label, NUMBER_TEXT(found),
                     NUMBER_TEXT(browser->tiles.count))
                     .text,
                 draw_tile, draw_sheet);
}

const SceneType TIDE_CODEX_SCREEN = {.name = "codex",
                                     .size = sizeof(Browser),
                                     .enter = enter,
                                     .act = act,
                                     .render = render,
                                     .exit = browser_close};
