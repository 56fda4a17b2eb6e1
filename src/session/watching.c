#include "session/watching.h"

#include "driver/savestate.h"
#include "profile/replay_file.h"
#include "session/fast_forward.h"

const Error *watching_fault(const Session *session) {
    return &session->drive->playback.fault;
}

bool watching_has_failed(const Session *session) {
    return *watching_fault(session)->message && !session->drive->playback.cut;
}

Input watching_input(const Session *session, int player) {
    return session->drive->playback.cursor.decoder.inputs[player];
}

float watching_share_played(const Session *session) {
    const Reader *chunks = &session->drive->playback.cursor.chunks;
    const size_t first = session->launch.replay->body.at;
    return (float)(chunks->at - first) / (float)(chunks->size - first + 1);
}

Answer watching_next_answer(const Session *session) {
    Answer answer = {.tick = session_status(session).clock.ticks + 1};
    for (Cursor cursor = session->drive->playback.cursor; cursor_advance(&cursor); answer.tick++)
        for (int player = 0; player < session_setup(session)->players; player++)
            if (cursor.decoder.inputs[player].command.kind >= COMMAND_PICK)
                return (Answer){answer.tick, cursor.decoder.inputs[player].command};
    return answer;
}

bool watching_seek(Session *session, SeekThread *seek_thread, Moment goal) {
    const bool moved = seek_index_approach(seek_thread_lock(seek_thread), session->drive, goal);
    seek_thread_unlock(seek_thread);
    if (moved) {
        session->over = session->ended = false;
        session->seconds_over = 0;
        session_reset_view(session);
    }
    return fast_forward_toward(session, goal);
}

void watching_restore(Session *session, const Bytes *savestate) {
    if (!savestate_load(session->drive, savestate)) return;
    Checkpoint *first = &session->checkpoints.first;
    first->clock = session_status(session).clock;
    bytes_put(&first->savestate, savestate->data, savestate->size);
    session_reset_view(session);
}

void watching_begin_continuing(Session *session, const char *run_id) {
    session->origin = ORIGIN_CONTINUED;
    session->autosave.id = short_string("%s", run_id);
    Bytes savestate =
        savestate_file_read(archive_savestate_path(&session->app->profile.archive, run_id).text);
    watching_restore(session, &savestate);
    bytes_release(&savestate);
}

bool watching_catch_up(Session *session) {
    if (!fast_forward_toward(session, moment_of_time(INT64_MAX))) return false;
    drive_tick(session->drive); /* One step past the last tick checks the recorded result. */
    return true;
}

bool watching_run_had_ended(const Session *session) {
    return !session->drive->playback.cut || session_status(session).outcome != OUTCOME_ALIVE;
}
