#include "profile/scores.h"

#include <string.h>

static bool is_on_board(const Label *run, const Label *board) {
    return run->ranked && !run->unfinished && run->players == board->players &&
           run->rules == board->rules && strcmp(run->kind.text, board->kind.text) == 0 &&
           strcmp(run->game.text, board->game.text) == 0 &&
           strcmp(run->tables.text, board->tables.text) == 0;
}

int scores_list(const Archive *archive, const Label *run, const Label *best[SCORES_A_BOARD]) {
    int count = 0;
    for (int i = archive->count - 1; i >= 0; i--) {
        const Label *other = &archive->labels[i];
        if (!is_on_board(other, run)) continue;
        int place = count;
        for (; place > 0 && best[place - 1]->score < other->score; place--)
            if (place < SCORES_A_BOARD) best[place] = best[place - 1];
        if (place < SCORES_A_BOARD) best[place] = other;
        count += count < SCORES_A_BOARD;
    }
    return count;
}

int scores_rank(const Archive *archive, const Label *run) {
    const Label *best[SCORES_A_BOARD];
    int rank = run->ranked ? scores_list(archive, run, best) : 0;
    while (rank > 0 && best[rank - 1] != run) rank--;
    return rank;
}

/* A replay that no game has labelled was put there by the player, and is not ours to remove. */
bool scores_spares(const Archive *archive, const Label *run) {
    return run->kept || run->unfinished || !*run->game.text || scores_rank(archive, run);
}

void scores_prune(Archive *archive) {
    for (int i = archive->count - 1; i >= RECENT_RUNS_KEPT; i--) {
        const Label *run = &archive->labels[i];
        if (!scores_spares(archive, run)) archive_remove(archive, run);
    }
}
