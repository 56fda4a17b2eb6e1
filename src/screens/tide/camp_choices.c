/* What the camp offers: its rows of heroes, stages, dangers and lengths. */
#include "screens/tide/camp.h"

const ChoiceRowLayout CHOICE_ROWS[CHOICE_ROW_COUNT] = {
    {"HERO", "heroes", "hero", LOCKABLE_HERO, {372, 140, 880, 118}, 16},
    {"STAGE", "stages", "stage", LOCKABLE_STAGE, {372, 290, 880, 168}, 7},
    {"DANGER", "dangers", "danger", LOCKABLE_DANGER, {372, 490, 636, 118}, 6},
    {"LENGTH", NULL, "endless", LOCKABLE_ENDLESS, {1032, 490, 220, 118}, 2},
};

Option camp_option(const Camp *camp, ChoiceRow choice_row, int place) {
    const Progress progress = camp->browser.progress;
    const TideTables *tables = progress.tables;
    if (choice_row == LENGTHS)
        return place ? (Option){"1",
                                "Endless",
                                "The night never ends. The last boss comes again and again, and "
                                "each time all is harder.",
                                "icon-endless",
                                progress_locking_feat(progress, LOCKABLE_ENDLESS, 0),
                                NULL}
                     : (Option){"0",          "Until dawn", "Slay the last boss to win.",
                                "icon-glass", NO_ROW,       NULL};
    const int row = camp->rows[choice_row][place],
              lock = progress_locking_feat(progress, CHOICE_ROWS[choice_row].lockable, row);
#define OPTION(table, picture)                                                                     \
    (Option) {                                                                                     \
        tables->table.rows[row].id, NAME_OF(&tables->table.rows[row]),                             \
            tables->table.rows[row].description, tables->table.rows[row].picture, lock,            \
            &tables->table.rows[row]                                                               \
    }
    return choice_row == HEROES   ? OPTION(heroes, sprite)
           : choice_row == STAGES ? OPTION(stages, icon)
                                  : OPTION(dangers, icon);
#undef OPTION
}

Box camp_pager(ChoiceRow choice_row) {
    const Box box = CHOICE_ROWS[choice_row].box;
    return (Box){box.x + box.width - 150, box.y - 24, 150, 24};
}
