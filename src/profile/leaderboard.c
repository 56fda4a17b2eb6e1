#include "profile/leaderboard.h"

#include <string.h>

static bool is_on_board(const RunInfo *run, const RunInfo *board) {
    return run->ranked && !run->unfinished && run->players == board->players &&
           run->rules == board->rules && strcmp(run->kind.text, board->kind.text) == 0 &&
           strcmp(run->game.text, board->game.text) == 0 &&
           strcmp(run->tables.text, board->tables.text) == 0;
}

int leaderboard_list(const Archive *archive, const RunInfo *run,
                     const RunInfo *best[LEADERBOARD_LENGTH]) {
    int count = 0;
    for (int i = archive->count - 1; i >= 0; i--) {
        const RunInfo *other = &archive->runs[i];
        if (!is_on_board(other, run)) continue;
        int place = count;
        for (; place > 0 && best[place - 1]->score < other->score; place--)
            if (place < LEADERBOARD_LENGTH) best[place] = best[place - 1];
        if (place < LEADERBOARD_LENGTH) best[place] = other;
        count += count < LEADERBOARD_LENGTH;
    }
    return count;
}

int leaderboard_rank(const Archive *archive, const RunInfo *run) {
    const RunInfo *best[LEADERBOARD_LENGTH];
    int rank = run->ranked ? leaderboard_list(archive, run, best) : 0;
    while (rank > 0 && best[rank - 1] != run) rank--;
    return rank;
}

bool leaderboard_protects(const Archive *archive, const RunInfo *run) {
    return run->kept || run->unfinished || run->is_imported || leaderboard_rank(archive, run);
}

void leaderboard_prune(Archive *archive) {
    for (int i = archive->count - 1; i >= RECENT_RUNS_KEPT; i--) {
        const RunInfo *run = &archive->runs[i];
        if (!leaderboard_protects(archive, run)) archive_remove(archive, run);
    }
}
