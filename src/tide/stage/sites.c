#include "tide/stage/sites.h"

#include "tide/stage/pickups.h"

void sites_place(void *state) {
    TideRun *run = state;
    for (int site = 0; site < run->tables->sites.count; site++) {
        const SiteRow *row = &run->tables->sites.rows[site];
        int *placed = &run->sites_placed[site];
        if (row->stage != run->stage || (*placed > 0 && row->every == 0) ||
            tide_now(run) < time_from_seconds(row->from + (double)row->every * *placed))
            continue;
        ++*placed;
        const int pickup = weights_draw(row->pickups, &run->state.drops);
        const Vec2 place =
            vec2_along(run->state.centre.now, random_direction(&run->state.drops), row->distance);
        if (pickup != NO_ROW) pickups_drop(run, pickup, place);
    }
    pickups_finish_dropping(run);
}
