#include "sight/threats.h"

/* A selection sort that stops early, since only a few are ever kept. */
void threats_keep_nearest(Threats *threats, Vec2 place, int count) {
    if (threats->count <= count) return;
    for (int kept = 0; kept < count; kept++) {
        int nearest = kept;
        float least_gap = INFINITY;
        for (int i = kept; i < threats->count; i++) {
            const float gap = threat_gap(&threats->rows[i], place);
            if (gap >= least_gap) continue;
            least_gap = gap;
            nearest = i;
        }
        const Threat displaced = threats->rows[kept];
        threats->rows[kept] = threats->rows[nearest];
        threats->rows[nearest] = displaced;
    }
    threats->count = count;
}
