#include "cli/trace_file.h"

#include <errno.h>

#include "platform/files.h"

static void write_line(void *context, const Bytes *line) {
    TraceFile *out = context;
    if (!out->failure && fwrite(line->data, 1, line->size, out->file) != line->size)
        out->failure = errno ? errno : EIO;
}

bool trace_file_open(TraceFile *out, const char *path, Run *run, Error *error) {
    *out = (TraceFile){.file = file_create(path, error)};
    if (out->file) trace_begin(&out->trace, run, write_line, out);
    return out->file;
}

bool trace_file_close(TraceFile *out, Error *error) {
    trace_end(&out->trace);
    if (fclose(out->file) != 0 && !out->failure) out->failure = errno ? errno : EIO;
    return !out->failure || fail(error, "cannot write the file: %s", strerror(out->failure));
}
