#include "driver/hash_log.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "driver/log_text.h"

static const char HEX_DIGITS[] = "0123456789abcdef";

static const uint64_t *hashes_at(const HashLog *log, int64_t tick) {
    return (const uint64_t *)log->hashes.data + tick * log->part_count;
}

int64_t hash_log_last_tick(const HashLog *log) {
    return (int64_t)(log->hashes.size / sizeof(uint64_t)) / log->part_count - 1;
}

void hash_log_record(HashLog *log, Drive *drive) {
    do {
        const StateParts parts = run_hash_parts(drive->run);
        memcpy((void *)log->names, (const void *)parts.names, sizeof log->names);
        log->part_count = parts.count;
        bytes_put(&log->hashes, parts.hashes, sizeof(uint64_t) * (size_t)parts.count);
        drive->run->events.count = 0;
    } while (drive_tick(drive));
}

void hash_log_write(const HashLog *log, Bytes *text) {
    bytes_print(text, "tick");
    for (int part = 0; part < log->part_count; part++) bytes_print(text, " %s", log->names[part]);
    for (int64_t tick = 0; tick <= hash_log_last_tick(log); tick++) {
        bytes_print(text, "\n%" PRId64, tick);
        for (int part = 0; part < log->part_count; part++)
            bytes_print(text, " %016" PRIx64, hashes_at(log, tick)[part]);
    }
    bytes_print(text, "\n");
}

static bool read_names(HashLog *log, char *line) {
    if (strcmp(cut_word(&line), "tick") != 0) return false;
    for (const char *name; *(name = cut_word(&line));) {
        if (log->part_count == MAX_STATE_PARTS) return false;
        log->names[log->part_count++] = printable_copy(&log->arena, name);
    }
    return log->part_count > 0;
}

static bool read_tick(HashLog *log, char *line, int64_t expected) {
    uint64_t tick;
    if (!text_to_uint(cut_word(&line), &tick) || tick != (uint64_t)expected) return false;
    for (int part = 0; part < log->part_count; part++) {
        const char *word = cut_word(&line);
        if (strlen(word) != 16 || strspn(word, HEX_DIGITS) != 16) return false;
        uint64_t hash = 0;
        for (; *word; word++) hash = hash << 4 | (uint64_t)(strchr(HEX_DIGITS, *word) - HEX_DIGITS);
        bytes_put(&log->hashes, &hash, sizeof hash);
    }
    return !*cut_word(&line);
}

static bool read_lines(HashLog *log, char *text, Place place, Problems *problems) {
    int64_t ticks = 0;
    while (*text) {
        char *line = cut_line(&text);
        place.line++;
        text_lower(line);
        if (!line[strspn(line, " \t")]) continue;
        if (log->part_count == 0) {
            if (read_names(log, line)) continue;
            problems_error(problems, place,
                           "this is neither a replay nor a hash log, which begins with \"tick\" "
                           "and 1 to %d names",
                           MAX_STATE_PARTS);
            return false;
        }
        if (!read_tick(log, line, ticks++)) {
            problems_error(problems, place,
                           "expected tick %" PRId64 " and %d hashes of 16 hexadecimal digits",
                           ticks - 1, log->part_count);
            return false;
        }
    }
    if (ticks == 0) problems_error(problems, (Place){place.file, 0, 0}, "the file holds no ticks");
    return ticks > 0;
}

bool hash_log_read(HashLog *log, const Source *source, Problems *problems) {
    Bytes text = {0};
    bytes_extend(&text, 0);
    const bool valid = source_decode_any_size(source, &text, problems) &&
                       read_lines(log, (char *)text.data, (Place){source->name, 0, 1}, problems);
    bytes_release(&text);
    return valid;
}

void hash_log_release(HashLog *log) {
    bytes_release(&log->hashes);
    arena_release(&log->arena);
}

bool hash_logs_have_same_parts(const HashLog *a, const HashLog *b) {
    if (a->part_count != b->part_count) return false;
    for (int part = 0; part < a->part_count; part++)
        if (strcmp(a->names[part], b->names[part]) != 0) return false;
    return true;
}

Divergence hash_logs_compare(const HashLog *a, const HashLog *b) {
    Divergence found = {0};
    for (; found.tick <= hash_log_last_tick(a) && found.tick <= hash_log_last_tick(b);
         found.tick++) {
        for (int part = 0; part < a->part_count; part++)
            if (hashes_at(a, found.tick)[part] != hashes_at(b, found.tick)[part])
                found.parts[found.part_count++] = a->names[part];
        if (found.part_count > 0) break;
    }
    return found;
}
