#include "driver/recorder.h"

#include <zlib.h>

#include "tables/dump.h"

static void put_head(Bytes *out, const Game *game, const Setup *setup) {
    bytes_put_uint(out, REPLAY_FORMAT, 2);
    bytes_put_uint(out, (uint64_t)setup->rules_version, 2);
    bytes_put_text(out, game->schema->id);
    bytes_put_uint(out, setup->seed, 8);
    bytes_put_uint(out, (uint64_t)setup->players, 1);
    bytes_put_uint(out, (uint64_t)setup->option_count, 1);
    for (int i = 0; i < setup->option_count; i++) {
        bytes_put_text(out, setup->options[i].name);
        bytes_put_text(out, setup->options[i].value);
    }
}

static bool put_tables(Bytes *out, Tables tables) {
    Bytes text = {0};
    const bool readable = tables_dump_for_reading(tables, DUMP_ONE_LINE, &text);
    bytes_put_uint(out, text.size, 4);
    const size_t start = out->size;
    uLongf size = compressBound((uLong)text.size);
    compress2(bytes_extend(out, size), &size, text.data, (uLong)text.size, Z_BEST_COMPRESSION);
    bytes_truncate(out, start + size);
    bytes_release(&text);
    return readable;
}

/* Appends a MODS chunk, unless there are no mods. */
static void put_mods(Bytes *file, ModNames mods) {
    if (!mods.count) return;
    const size_t start = chunk_begin(file, "MODS");
    for (const ModName *mod = mods.rows; mod < mods.rows + mods.count; mod++) {
        bytes_put_uint(file, mod->has_assets, 1);
        bytes_put_text(file, short_string("%s", mod->id).text);
        bytes_put_text(file, short_string("%s", mod->name).text);
        bytes_put_text(file, short_string("%s", mod->version).text);
    }
    chunk_end(file, start);
}

bool recorder_put_header(Bytes *file, const Game *game, Tables tables, const Setup *setup) {
    Bytes payload = {0};
    bytes_put(file, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
    put_head(&payload, game, setup);
    chunk_put(file, "HEAD", &payload);
    const bool readable = put_tables(&payload, tables);
    chunk_put(file, "TABL", &payload);
    put_mods(file, tables.mods);
    bytes_release(&payload);
    return readable;
}

void recorder_begin(Recorder *recorder, Run *run) {
    *recorder = (Recorder){0};
    const bool readable = recorder_put_header(&recorder->file, run->game, run->tables, &run->setup);
    limit_note(&run->limits, LIMIT_REPLAY_TABLES, !readable);
}

void recorder_set_flag(Recorder *recorder, ReplayFlag flag) {
    if (recorder->flags & flag) return;
    recorder->flags |= flag;
    Bytes payload = {0};
    bytes_put_uint(&payload, flag, 4);
    chunk_put(&recorder->file, "MARK", &payload);
    bytes_release(&payload);
}

void recorder_set_label(Recorder *recorder, const ReplayLabel *label) {
    if (strcmp(label->name.text, recorder->label.name.text) == 0 &&
        strcmp(label->title.text, recorder->label.title.text) == 0)
        return;
    recorder->label = *label;
    label_put(&recorder->file, label);
}

void recorder_resume(Recorder *recorder, const Run *run, const Cursor *cursor) {
    const Reader *body = &cursor->replay->body;
    *recorder = (Recorder){.second = run_status(run).clock.now / SECOND};
    bytes_put(&recorder->file, body->data, cursor->chunk_at);
    /* Before the first tick, the cursor has not passed the list of mods either. */
    if (cursor->chunk_at == body->at) put_mods(&recorder->file, cursor->replay->tables.mods);
    Reader chunks = {body->data, cursor->chunk_at, body->at, false};
    for (Chunk chunk; chunk_read(&chunks, &chunk) == CHUNK_WHOLE;) {
        if (strcmp(chunk.tag, "MARK") == 0)
            recorder->flags |= (unsigned)reader_uint(&chunk.payload, 4);
        if (strcmp(chunk.tag, "NAME") == 0) label_read(chunk.payload, &recorder->label);
    }
    /* The ticks played of a chunk that is still open go into the new open chunk. */
    InputDecoder again = {.bytes =
                              reader_of(cursor->decoder.bytes.data, cursor->decoder.bytes.size)};
    while (cursor->open && again.ticks < cursor->decoder.ticks &&
           input_decode(&again, run->setup.players))
        input_encode(&recorder->encoder, again.inputs, run->setup.players);
}

void recorder_flush(Recorder *recorder, const Run *run) {
    if (recorder->encoder.ticks == 0) return;
    input_encode_end(&recorder->encoder);
    bytes_put_uint(&recorder->encoder.bytes, run_hash(run), 8);
    chunk_put(&recorder->file, "TICK", &recorder->encoder.bytes);
}

void recorder_add_tick(Recorder *recorder, const Run *run, const Input *inputs) {
    const int64_t second = run_status(run).clock.now / SECOND;
    input_encode(&recorder->encoder, inputs, run->setup.players);
    if (recorder->encoder.ticks >= INPUT_CODEC_MAX_TICKS || second != recorder->second)
        recorder_flush(recorder, run);
    recorder->second = second;
}

static void put_result(Bytes *file, const Run *run) {
    Bytes result = {0};
    result_put(&result, run);
    chunk_put(file, "DONE", &result);
    bytes_release(&result);
}

void recorder_copy(Recorder *recorder, const Run *run, Bytes *copy) {
    recorder_flush(recorder, run);
    bytes_put(copy, recorder->file.data, recorder->file.size);
    put_result(copy, run);
}

void recorder_finish(Recorder *recorder, const Run *run) {
    recorder_flush(recorder, run);
    put_result(&recorder->file, run);
}

void recorder_release(Recorder *recorder) {
    bytes_release(&recorder->file);
    bytes_release(&recorder->encoder.bytes);
}
