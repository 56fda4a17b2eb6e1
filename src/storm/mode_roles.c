#include "storm/mode_roles.h"

static void use_rows(OwnRows *rows, const ModeRow *user) {
    rows->used_until = max_f(rows->used_until, user->seconds > 0 ? user->seconds : INFINITY);
}

const ModeRole *mode_roles_find(const StormTables *tables, Arena *arena) {
    ModeRole *roles = ARENA_ARRAY(arena, ModeRole, tables->modes.count);
    for (int i = 0; i < tables->director.count; i++) {
        const DirectorRow *row = &tables->director.rows[i];
        roles[row->mode].director.exist = true;
        roles[row->mode].sends_gates |= row->gate_rate > 0;
    }
    for (int i = 0; i < tables->waves.count; i++)
        roles[tables->waves.rows[i].mode].waves.exist = true;
    for (int i = 0; i < tables->modes.count; i++) {
        const ModeRow *mode = &tables->modes.rows[i];
        roles[i].director_from = mode->director == NO_ROW ? i : mode->director;
        roles[i].waves_from = mode->waves == NO_ROW ? i : mode->waves;
        use_rows(&roles[roles[i].director_from].director, mode);
        use_rows(&roles[roles[i].waves_from].waves, mode);
        roles[roles[i].director_from].used_with_gates |= mode->gates;
        for (int level = 0; mode->levels && level < tables->levels.count; level++)
            roles[roles[i].director_from].used_with_gates |= tables->levels.rows[level].gates;
    }
    return roles;
}
