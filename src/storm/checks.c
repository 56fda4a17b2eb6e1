#include "storm/checks.h"

#include "storm/tables.h"
#include "tables/cycles.h"

void storm_check(const void *rows, const JsonPath *game) {
    const StormTables *tables = rows;
    report_cycles((Tables){.schema = &STORM_SCHEMA, .rows = rows}, game, "foes", "into",
                  "this foe ends up splitting into itself, for ever");
    report_cycles((Tables){.schema = &STORM_SCHEMA, .rows = rows}, game, "guns", "next",
                  "this gun ends up growing into itself");
    for (int i = 0; i < tables->director.count; i++) {
        const DirectorRow *row = &tables->director.rows[i];
        if (row->until < row->from)
            report_field(game, "director", row->id, "until", "the row ends before it begins, at %s",
                         format_exact(row->from, true).text);
    }
}

void storm_advise(const void *rows, const JsonPath *game) {
    const StormTables *tables = rows;
    for (int i = 0; i < tables->foes.count; i++) {
        const StormFoeRow *foe = &tables->foes.rows[i];
        if (foe->behaviour == BEHAVIOUR_SPLIT && foe->into == NO_ROW)
            report_advice(game, "foes", foe->id, "behaviour",
                          "it splits into nothing; name a foe under \"into\"");
    }
}
