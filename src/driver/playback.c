#include "driver/playback.h"

Cursor cursor_begin(const Replay *replay) {
    return (Cursor){.replay = replay, .chunks = replay->body, .chunk_at = replay->body.at};
}

static bool open_chunk(Cursor *cursor) {
    Chunk chunk;
    for (size_t at = cursor->chunks.at; chunk_read(&cursor->chunks, &chunk) == CHUNK_WHOLE;
         at = cursor->chunks.at) {
        if (strcmp(chunk.tag, "TICK") != 0) continue;
        cursor->chunk_at = at;
        cursor->decoder = (InputDecoder){.bytes = chunk.payload};
        return true;
    }
    return false;
}

bool cursor_advance(Cursor *cursor) {
    if (!cursor->open && !open_chunk(cursor)) return false;
    cursor->open = true;
    if (!input_decode(&cursor->decoder, cursor->replay->setup.players)) return false;
    if (!input_decode_end(&cursor->decoder)) return true;
    cursor->hash = reader_uint(&cursor->decoder.bytes, 8);
    cursor->open = cursor->decoder.bytes.failed;
    if (!cursor->open) cursor->chunk_at = cursor->chunks.at;
    return !cursor->open;
}

Playback playback_begin(const Replay *replay) {
    return (Playback){.cursor = cursor_begin(replay)};
}

static void check_result(Playback *playback, const Run *run) {
    const Reader *stored = &playback->cursor.replay->result;
    playback->cut = !stored->data;
    if (playback->cut) {
        fail(&playback->fault, "the replay is cut short at %s, so it has no result",
             format_clock(time_to_seconds(run_status(run).clock.now)).text);
        return;
    }
    Bytes result = {0};
    result_put(&result, run);
    if (result.size != stored->size || memcmp(result.data, stored->data, result.size) != 0)
        fail(&playback->fault, "the stored result is not the one that the inputs lead to");
    bytes_release(&result);
}

static bool has_tick(Playback *playback, const Run *run) {
    if (*playback->fault.message) return false;
    if (cursor_advance(&playback->cursor))
        return run_status(run).outcome == OUTCOME_ALIVE ||
               fail(&playback->fault, "the replay goes on after its run has ended");
    if (playback->cursor.decoder.bytes.failed)
        return fail(&playback->fault, "the replay is damaged: its inputs cannot be read");
    check_result(playback, run);
    return false;
}

bool playback_tick(Playback *playback, Run *run) {
    playback->ended = playback->ended || !has_tick(playback, run);
    if (playback->ended) return false;
    run_step(run, playback->cursor.decoder.inputs);
    if (!playback->cursor.open && playback->cursor.hash != run_hash(run)) {
        const int second = (int)((run_status(run).clock.now + SECOND - 1) / SECOND);
        fail(&playback->fault, "the run differs from the replay in second %d (%s)", second,
             format_clock(second).text);
    }
    return true;
}
