/* The codex: the weapons, charms, foes and pickups that have been found, with their recipes. */
#include "screens/tide/game_ui.h"

#include "screens/tide/parts/browser.h"
#include "screens/tide/parts/readouts.h"

enum { WEAPONS, CHARMS, FOES, PICKUPS, CHAPTER_COUNT };

typedef struct Codex {
    Browser browser;
    int chapter;
} Codex;

/* False for a row that is another foe's later phase, which gets no entry of its own. */
static bool is_standalone_foe(const TideTables *tables, int row) {
    for (const TideFoeRow *foe = tables->foes.rows; foe < tables->foes.rows + tables->foes.count;
         foe++)
        for (int i = 0; i < foe->phases.count; i++)
            if (foe->phases.rows[i].foe == row) return false;
    return true;
}

static const char *const TABLES[CHAPTER_COUNT] = {"weapons", "charms", "foes", "pickups"};

static void show_chapter(Codex *codex, int chapter) {
    codex->chapter = chapter;
    browser_list(&codex->browser, TABLES[chapter],
                 chapter == WEAPONS ? weapon_can_be_held
                 : chapter == FOES  ? is_standalone_foe
                                    : NULL);
}

static void show_chosen_chapter(Scene *scene) {
    show_chapter((Codex *)scene, ((Browser *)scene)->buttons.focus);
}

/* The chapters' buttons are in the order of the chapters. */
static const Button BUTTONS[] = {
    [WEAPONS] = {"Weapons", .press = show_chosen_chapter},
    [CHARMS] = {"Charms", .press = show_chosen_chapter},
    [FOES] = {"Foes", .press = show_chosen_chapter},
    [PICKUPS] = {"Pickups", .press = show_chosen_chapter},
    BROWSER_BACK_BUTTON,
};

static void enter(Scene *scene) {
    browser_open((Browser *)scene, 9, 99.5f, BUTTONS, COUNT_OF(BUTTONS));
    show_chapter((Codex *)scene, WEAPONS);
}

static void act(Scene *scene, Action action) {
    Codex *codex = (Codex *)scene;
    browser_act(&codex->browser, action);
    if (action == ACTION_PANEL || action == ACTION_NEXT || action == ACTION_PREVIOUS)
        show_chapter(codex, (codex->chapter + (action == ACTION_PREVIOUS ? CHAPTER_COUNT - 1 : 1)) %
                                CHAPTER_COUNT);
}

typedef struct Entry {
    const char *name, *description, *sprite;
    int64_t found; /* Nonzero once found. For a foe, the number killed. */
} Entry;

static Entry entry_of(Progress progress, int chapter, int row) {
    const TideTables *tables = progress.tables;
#define ENTRY(table, picture)                                                                      \
    (Entry) {                                                                                      \
        NAME_OF(&tables->table.rows[row]), tables->table.rows[row].description,                    \
            tables->table.rows[row].picture,                                                       \
            progress_get(progress, #table, tables->table.rows[row].id)                             \
    }
    switch (chapter) {
    case WEAPONS: return ENTRY(weapons, icon);
    case CHARMS: return ENTRY(charms, icon);
    case FOES: return ENTRY(foes, sprite);
    default: return ENTRY(pickups, sprite);
    }
#undef ENTRY
}

static void draw_tile(const Browser *browser, int row, Box box) {
    const Entry entry = entry_of(browser->progress, ((const Codex *)browser)->chapter, row);
    browser_draw_sprite(browser_ui(browser), entry.sprite, entry.found, box_centre(box), 70);
}

/* Draws the first evolution recipe that involves the row. Both ingredients are revealed once either
 * has been found. */
static void draw_recipe(const Browser *browser, int chapter, int row, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const TideTables *tables = browser->progress.tables;
    for (const EvolutionRow *recipe = tables->evolutions.rows;
         recipe < tables->evolutions.rows + tables->evolutions.count; recipe++) {
        if (chapter == WEAPONS ? recipe->weapon != row && recipe->into != row
                               : recipe->charm != row)
            continue;
        const Entry parts[] = {entry_of(browser->progress, WEAPONS, recipe->weapon),
                               entry_of(browser->progress, CHARMS, recipe->charm),
                               entry_of(browser->progress, WEAPONS, recipe->into)};
        widget_caption(ui, vec2(sheet.x + 26, sheet.y + 372), "RECIPE", GOLD);
        for (int i = 0; i < COUNT_OF(parts); i++) {
            const Vec2 at = {sheet.x + 62 + 112 * (float)i, sheet.y + 416};
            const bool known = parts[i].found || (i < 2 && parts[1 - i].found);
            browser_draw_sprite(ui, parts[i].sprite, known, at, 56);
            draw_text(ui->canvas, vec2(at.x, at.y + 46), known ? parts[i].name : "?",
                      (TextStyle){.size = 13,
                                  .colour = rgb(PAPER),
                                  .face = FACE_MEDIUM,
                                  .align = ALIGN_CENTRE,
                                  .room = 106});
            if (i) widget_name(ui, vec2(at.x - 56, at.y), i == 1 ? "+" : "→", 22, 40);
        }
        return;
    }
}

/* Fills in the entry's lines of stats, and returns how many there are. */
static int list_facts(const Ui *ui, const TideTables *tables, int chapter, int row, Entry entry,
                      Fact facts[STAT_COUNT]) {
    int count = 0;
    if (chapter == WEAPONS) {
        const WeaponRow *weapon = &tables->weapons.rows[row];
        facts[count++] = readout_power(weapon, POWER_DAMAGE, &weapon->power);
        facts[count++] = readout_power(weapon, POWER_COOLDOWN, &weapon->power);
        facts[count++] = (Fact){"Top level", format_grouped(weapon_top_level(weapon))};
    } else if (chapter == CHARMS) {
        const CharmRow *charm = &tables->charms.rows[row];
        for (Stat stat = 0; stat < STAT_COUNT && count < 3; stat++) {
            if (charm->stats.of[stat] == 0) continue;
            facts[count] = readout_bonus(stat, charm->stats.of[stat]);
            facts[count].value = say(ui, "{amount} a level", facts[count].value.text);
            count++;
        }
    } else if (chapter == FOES) {
        const TideFoeRow *foe = &tables->foes.rows[row];
        facts[count++] = (Fact){"Health", format_grouped(truncate_i64(ceil(foe->health)))};
        facts[count++] = (Fact){"Damage", format_grouped(round_i(foe->damage))};
        facts[count++] = (Fact){"Speed", format_grouped(round_i(foe->speed))};
        facts[count++] = (Fact){"Slain", format_grouped(entry.found)};
    }
    return count;
}

static void draw_sheet(const Browser *browser, int row, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const Progress progress = browser->progress;
    const int chapter = ((const Codex *)browser)->chapter;
    const Entry entry = entry_of(progress, chapter, row);
    const int lock =
        chapter > CHARMS
            ? NO_ROW
            : progress_locking_feat(progress, chapter == WEAPONS ? LOCKABLE_WEAPON : LOCKABLE_CHARM,
                                    row);
    const ShortString hint =
        lock == NO_ROW ? say(ui, "Not found yet.")
                       : say(ui, "Locked: {feat}", progress.tables->feats.rows[lock].description);
    browser_draw_portrait(ui, sheet, entry.sprite, entry.found, entry.found ? entry.name : "?",
                          entry.found ? entry.description : hint.text);
    Fact facts[STAT_COUNT];
    for (int i = 0,
             count = entry.found ? list_facts(ui, progress.tables, chapter, row, entry, facts) : 0;
         i < count; i++)
        widget_row(ui, (Box){sheet.x + 16, sheet.y + 268 + 29 * (float)i, sheet.width - 32, 29},
                   facts[i].label, facts[i].value.text, PAPER, i % 2 == 0);
    if (chapter <= CHARMS) draw_recipe(browser, chapter, row, sheet);
}

static void render(Scene *scene) {
    const Codex *codex = (Codex *)scene;
    const Browser *browser = &codex->browser;
    int found = 0;
    for (int i = 0; i < browser->tiles.count; i++)
        found += entry_of(browser->progress, codex->chapter, browser->rows[i]).found != 0;
    browser_draw(browser, "CODEX",
                 say(browser_ui(browser), "{chapter}: {count} of {most} found",
                     BUTTONS[codex->chapter].label, NUMBER_TEXT(found),
                     NUMBER_TEXT(browser->tiles.count))
                     .text,
                 draw_tile, draw_sheet);
}

const SceneType TIDE_CODEX_SCREEN = {.name = "codex",
                                     .size = sizeof(Codex),
                                     .enter = enter,
                                     .act = act,
                                     .render = render,
                                     .exit = browser_close};
