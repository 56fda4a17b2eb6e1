/* What the camp offers: its rows of heroes, stages, dangers and lengths. */
#include "screens/tide/camp.h"

const ShelfPlan SHELVES[SHELF_COUNT] = {
    {"HERO", "heroes", "hero", LOCKABLE_HERO, {372, 140, 880, 118}, 8},
    {"STAGE", "stages", "stage", LOCKABLE_STAGE, {372, 290, 880, 168}, 4},
    {"DANGER", "dangers", "danger", LOCKABLE_DANGER, {372, 490, 636, 118}, 6},
    {"LENGTH", NULL, "endless", LOCKABLE_ENDLESS, {1032, 490, 220, 118}, 2},
};

Option camp_option(const Camp *camp, Shelf shelf, int place) {
    const Progress progress = camp->browser.progress;
    const TideTables *tables = progress.tables;
    if (shelf == LENGTHS)
        return place ? (Option){"1", "Endless",
                                "The night never ends. The last boss comes again and again, and "
                                "each time all is harder.",
                                "icon-endless", progress_lock(progress, LOCKABLE_ENDLESS, 0)}
                     : (Option){"0", "Until dawn", "Slay the last boss to win.", "icon-glass",
                                NO_ROW};
    const int row = camp->rows[shelf][place],
              lock = progress_lock(progress, SHELVES[shelf].lockable, row);
#define OPTION(table, picture)                                                                     \
    (Option) {                                                                                     \
        tables->table.rows[row].id, NAME_OF(&tables->table.rows[row]),                             \
            tables->table.rows[row].description, tables->table.rows[row].picture, lock             \
    }
    return shelf == HEROES   ? OPTION(heroes, sprite)
           : shelf == STAGES ? OPTION(stages, icon)
                             : OPTION(dangers, icon);
#undef OPTION
}

Box camp_pager(Shelf shelf) {
    const Box box = SHELVES[shelf].box;
    return (Box){box.x + box.width - 150, box.y - 24, 150, 24};
}
