#include "tide/stage/sites.h"

#include "tide/stage/drops.h"

/* Draws that many different rows, or as many as have a weight, and returns how many. */
static int draw_different(Weights weights, Random *random, int wanted, int *rows) {
    int count = 0;
    for (; count < wanted; count++) {
        rows[count] = weights_draw_except(weights, random, rows, count);
        if (rows[count] == NO_ROW) break;
    }
    return count;
}

/* The pickups of a choice stand in a horizontal row, so that no label covers a neighbour. */
static void place_site(TideRun *run, const SiteRow *row) {
    int pickups[MAX_SITE_CHOICES];
    const int count = draw_different(row->pickups, &run->state.drops, row->choices, pickups),
              choice = count > 1 ? ++run->state.last_choice : 0;
    const Vec2 place =
        vec2_along(run->state.centre.now, random_direction(&run->state.drops), row->distance);
    if (count == 1) pickups_drop(run, pickups[0], place);
    if (count <= 1) return;
    const float spacing = run->rules->choice_spacing * stage_landmark_scale(run->terrain.stage),
                half = spacing * (float)(count - 1) / 2;
    const Vec2 middle = pickups_room_for(run, place, half + run->rules->landmark_reach);
    for (int i = 0; i < count; i++)
        pickups_drop_choice(run, pickups[i], vec2(middle.x - half + spacing * (float)i, middle.y),
                            choice);
}

void sites_place(void *state) {
    TideRun *run = state;
    for (int site = 0; site < run->tables->sites.count; site++) {
        const SiteRow *row = &run->tables->sites.rows[site];
        int *placed = &run->sites_placed[site];
        if (row->stage != run->stage || (*placed > 0 && row->every == 0) ||
            tide_now(run) < time_from_seconds(row->from + (double)row->every * *placed))
            continue;
        ++*placed;
        place_site(run, row);
    }
    pickups_finish_dropping(run);
}
