#include "bench/frozen.h"

#include <string.h>

#include "base/memory.h"
#include "driver/playback.h"
#include "platform/locations.h"
#include "profile/replay_file.h"
#include "screens/registry.h"

Path frozen_tables_path(void) {
    return path_format("%s/bench/tables.json", path_shipped("assets").text);
}

Replay *frozen_replay(const char *name, Error *error) {
    const Path path = path_format("%s/bench/%s.replay", path_shipped("assets").text, name);
    Replay *replay = replay_load(path.text, GAMES, GAME_COUNT, error);
    if (!replay) fail(error, "%s: %s", path.text, error->message);
    return replay;
}

InputLog frozen_inputs(const Replay *replay) {
    InputLog inputs = {0};
    for (Cursor cursor = cursor_begin(replay); cursor_advance(&cursor);) {
        inputs.entries =
            memory_grow(inputs.entries, &inputs.capacity, inputs.count + 1, sizeof(InputLogEntry));
        InputLogEntry *entry = &inputs.entries[inputs.count++];
        entry->ticks = 1;
        memcpy(entry->inputs, cursor.decoder.inputs, sizeof entry->inputs);
    }
    return inputs;
}
