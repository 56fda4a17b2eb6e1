#include "session/checkpoints.h"

#include "driver/savestate.h"

void checkpoints_release(Checkpoints *checkpoints) {
    bytes_release(&checkpoints->first.savestate);
    bytes_release(&checkpoints->older.savestate);
    bytes_release(&checkpoints->newer.savestate);
}

const Bytes *checkpoints_add(Checkpoints *checkpoints, Run *run) {
    Checkpoint next = {run_status(run).clock, checkpoints->older.savestate};
    bytes_truncate(&next.savestate, 0);
    savestate_write(run, &next.savestate);
    checkpoints->older = checkpoints->newer;
    checkpoints->newer = next;
    return &checkpoints->newer.savestate;
}

const Bytes *checkpoints_find(const Checkpoints *checkpoints, Moment moment) {
    static const Bytes NONE;
    const Checkpoint *const latest_first[] = {&checkpoints->newer, &checkpoints->older,
                                              &checkpoints->first};
    for (int i = 0; i < COUNT_OF(latest_first); i++)
        if (latest_first[i]->savestate.size && !moment_is_past(moment, &latest_first[i]->clock))
            return &latest_first[i]->savestate;
    return &NONE;
}
