#include "content/music_settings.h"

#include "base/memory.h"
#include "tables/bind.h"

static const char *const LINES[] = {"bar", "beat", NULL};

static const Field LAYER_FIELDS[] = {
    {NUMBER(MusicLayer, intensity, 0, 1, 0)},
    {FIELD(MusicLayer, boss, FLAG)},
    {FIELD(MusicLayer, enter, CHOICE), .choices = LINES},
    {NUMBER(MusicLayer, hold, 0, 600, 4), .unit = "seconds"},
    {NUMBER(MusicLayer, fade, 0, 60, 2), .unit = "seconds"},
    {NUMBER(MusicLayer, base_volume, 0, 1, 1)},
};
static const StructDesc LAYER_DESC = STRUCT_DESC(MusicLayer, LAYER_FIELDS);

static const Field FIELDS[] = {
    {FIELD(MusicSettings, tempo, DOUBLE), RANGE(10, 1000), .default_value = 120, .required = true,
     .unit = "beats a minute", .help = "Layers need it to change on the beat."},
    {INTEGER(MusicSettings, beats, 1, 64, 4)},
    {FIELD(MusicSettings, first_bar, DOUBLE), RANGE(0, 3600), .unit = "seconds"},
    {FIELD(MusicSettings, layers, LEVELS), .named = true, .desc = &LAYER_DESC,
     RANGE(1, MUSIC_MAX_LAYERS), .required = true,
     .help = "It says when each layer plays, as in {\"drums\": {\"intensity\": 0.5}}."},
};
static const StructDesc DESC = STRUCT_DESC(MusicSettings, FIELDS);

MusicSettings music_settings_read(const Source *source, Arena *arena, Problems *problems) {
    const int errors = problems->errors;
    JsonReader reader = {.problems = problems};
    cJSON *document = json_read(&reader, source);
    const JsonPath root = json_path_root(&reader, document);
    const MusicSettings *settings =
        document ? bind_tables(&(Schema){.desc = &DESC}, &root, arena) : NULL;
    cJSON_Delete(document);
    json_reader_release(&reader);
    return settings && problems->errors == errors ? *settings : (MusicSettings){0};
}

MusicSettings music_settings_find(const Assets *assets, const char *name, Arena *arena) {
    Bytes file = {0};
    if (!assets_read(assets, "music", name, "json", &file)) return (MusicSettings){0};
    Problems *ignored = NEW(Problems);
    const MusicSettings settings =
        music_settings_read(&(Source){name, file.data, file.size}, arena, ignored);
    problems_destroy(ignored);
    bytes_release(&file);
    return settings;
}
