#include "screens/tide/career.h"

#include <stdlib.h>

#include "base/memory.h"
#include "screens/seats.h"
#include "screens/tide/measures.h"
#include "screens/tide/medals.h"
#include "screens/tide/progress.h"
#include "ui/widgets.h"

static const float NEWS_SECONDS = 4;

typedef struct Career {
    Session *session;
    Progress progress;
    int64_t coins, second; /* These three are the run's, when it last took stock. */
    int journal_count;
    int *earned, earned_count;
    int told;         /* The feats whose news is over... */
    float told_since; /* ...and when the next one's began, by the interface's time. */
    Arena arena;
} Career;

static void outfit(App *app, Setup *setup, Arena *arena) {
    progress_outfit(progress_of(app), setup, arena);
}

static void *create(Session *session) {
    Career *career = NEW(Career);
    const TideTables *tables = session->drive->run->tables.rows;
    career->session = session;
    career->progress = (Progress){&session->app->profile, tables};
    career->earned = ARENA_ARRAY(&career->arena, int, tables->feats.count);
    return career;
}

static void destroy(void *state) {
    arena_release(&((Career *)state)->arena);
    free(state);
}

/* How much of a count that grows through the run has not been entered in the progress yet. It is
 * then taken as entered. */
static int64_t take_unpaid(const Career *career, const char *heading, const char *id,
                           int64_t count) {
    Ledger *ledger = &career->progress.profile->progress;
    const Words name =
        words("%s%s.%s", profile_run_prefix(career->session->tape.id.text).text, heading, id);
    const int64_t paid = ledger_get(ledger, name.text);
    if (count <= paid) return 0;
    ledger_set(ledger, name.text, count);
    return count - paid;
}

/* Of a party, the hero at this machine who has got furthest counts. */
static double best_measure(const Career *career, const TideSnapshot *seen, const FeatRow *feat) {
    double best = 0;
    for (int player = 0; player < seen->players; player++)
        if (seat_is_played(career->session, player))
            best = fmax(best, measure_feat(seen, &seen->heroes[player], feat));
    return best;
}

/* Each of these returns whether something was earned. Counts that merely grow are saved along with
 * that. */
static bool enter_feats(Career *career, const TideSnapshot *seen) {
    const int earned_before = career->earned_count;
    for (int i = 0; i < seen->tables->feats.count; i++) {
        if (progress_has_feat(career->progress, i)) continue;
        const FeatRow *feat = &seen->tables->feats.rows[i];
        const double before = (double)progress_get(career->progress, "count", feat->id),
                     now = best_measure(career, seen, feat),
                     count = feat->total ? before + (double)take_unpaid(career, "count", feat->id,
                                                                        whole_part(now))
                                         : fmax(before, now);
        progress_set(career->progress, "count", feat->id, whole_part(count));
        if (count < feat->goal) continue;
        progress_set(career->progress, "feat", feat->id, 1);
        progress_earn(career->progress, feat->unlocks.coins);
        career->earned[career->earned_count++] = i;
    }
    return career->earned_count > earned_before;
}

static bool enter_hand(Progress progress, const Hand *hand) {
    const TideTables *tables = progress.tables;
    bool found = false;
    for (const Held *held = hand->weapons.held; held < hand->weapons.held + hand->weapons.count;
         held++) {
        found |= progress_set(progress, "weapons", tables->weapons.rows[held->row].id, 1);
        found |= progress_set(progress, "weapons", tables->weapons.rows[held->origin].id, 1);
    }
    for (int slot = 0; slot < hand->charms.count; slot++)
        found |= progress_set(progress, "charms",
                              tables->charms.rows[hand->charms.held[slot].row].id, 1);
    return found;
}

static bool enter_finds(const Career *career, const TideSnapshot *seen) {
    const Progress progress = career->progress;
    const TideTables *tables = seen->tables;
    bool found = false;
    for (int player = 0; player < seen->players; player++)
        found |= enter_hand(progress, &seen->heroes[player].hand);
    for (int row = 0; row < tables->pickups.count; row++)
        if (seen->pickups_taken[row])
            found |= progress_set(progress, "pickups", tables->pickups.rows[row].id, 1);
    for (int row = 0; row < tables->foes.count; row++) {
        if (!seen->foe_tallies[row].slain) continue;
        const char *id = tables->foes.rows[row].id;
        const int64_t before = progress_get(progress, "foes", id);
        found |= before == 0;
        progress_set(
            progress, "foes", id,
            whole_part((double)before +
                       (double)take_unpaid(career, "foes", id, seen->foe_tallies[row].slain)));
    }
    return found;
}

static void tell_news(Career *career) {
    const Ui *ui = &career->session->app->ui;
    if (career->told_since > 0 && ui->time > career->told_since + NEWS_SECONDS) {
        career->told++;
        career->told_since = 0;
    }
    if (career->told_since > 0 || career->told == career->earned_count) return;
    career->told_since = ui->time;
    ui_sound(ui, "feat");
}

/* Takes stock with each second, coin and notable event. */
static void follow(void *state) {
    Career *career = state;
    const Session *session = career->session;
    const TideSnapshot *seen = session_snapshot(session);
    const int64_t second = seen->status.clock.now / SECOND;
    tell_news(career);
    if (!session->ended && seen->coins == career->coins && second == career->second &&
        career->journal_count == session->drive->run->events.journal_count)
        return;
    career->second = second;
    career->journal_count = session->drive->run->events.journal_count;
    career->coins = seen->coins;
    const int64_t coins = take_unpaid(career, "purse", "coins", seen->coins);
    progress_earn(career->progress, coins);
    const bool feats = enter_feats(career, seen), finds = enter_finds(career, seen);
    if (coins || feats || finds || session->ended) progress_save(career->progress);
}

static void draw_news(const void *state) {
    const Career *career = state;
    const Ui *ui = &career->session->app->ui;
    if (career->told_since == 0) return;
    const Box window = canvas_visible(ui->canvas);
    const float age = ui->time - career->told_since,
                out = ease_out(min_f(age, NEWS_SECONDS - age), 0.35f);
    const Box box = {window.x + window.width - 352 * out, window.y + window.height - 150, 340, 70};
    widget_tile(ui, box, false, true, GOLD);
    medal_draw_line(ui, career->progress.tables, career->earned[career->told], box_grown(box, -7));
}

int career_earned(const void *career, const int **feats) {
    const Career *own = career;
    *feats = own ? own->earned : NULL;
    return own ? own->earned_count : 0;
}

const CareerType TIDE_CAREER = {outfit, create, destroy, follow, draw_news};
