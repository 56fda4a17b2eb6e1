#include "content/music_settings.h"

#include <math.h>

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

static const Field SECTION_FIELDS[] = {
    {INTEGER(MusicSection, from, 1, 100000, 1), .required = true,
     .help = "It is the section's first bar, counted from 1."},
    {INTEGER(MusicSection, to, 1, 100000, 1), .required = true,
     .help = "It is the section's last bar."},
    {FIELD(MusicSection, next, TAGS)},
};
static const StructDesc SECTION_DESC = STRUCT_DESC(MusicSection, SECTION_FIELDS);

static const Field FIELDS[] = {
    {FIELD(MusicSettings, tempo, DOUBLE), RANGE(10, 1000), .default_value = 120, .required = true,
     .unit = "beats a minute", .help = "Layers and sections need it to change on the beat."},
    {INTEGER(MusicSettings, beats, 1, 64, 4)},
    {FIELD(MusicSettings, first_bar, DOUBLE), RANGE(0, 3600), .unit = "seconds"},
    {FIELD(MusicSettings, layers, LEVELS), .named = true, .desc = &LAYER_DESC,
     RANGE(1, MUSIC_MAX_LAYERS)},
    {FIELD(MusicSettings, sections, LEVELS), .named = true, .desc = &SECTION_DESC,
     RANGE(1, MUSIC_MAX_SECTIONS)},
};
static const StructDesc DESC = STRUCT_DESC(MusicSettings, FIELDS);

bool music_is_plain(const MusicSettings *settings) {
    return settings->layers.count == 0 && settings->sections.count == 0;
}

int64_t music_frame_of_beat(const MusicSettings *settings, int rate, int64_t beat) {
    return llround((settings->first_bar + (double)beat * 60 / settings->tempo) * rate);
}

int music_first_section(const MusicSettings *settings) {
    const MusicSection *sections = settings->sections.rows;
    int first = NO_ROW;
    for (int i = 0; i < settings->sections.count; i++)
        if (first == NO_ROW || sections[i].from < sections[first].from) first = i;
    return first;
}

bool music_section_may_follow(const MusicSettings *settings, int previous, int next) {
    const Tags listed = settings->sections.rows[previous].next;
    if (listed.count == 0) return next != previous;
    for (int i = 0; i < listed.count; i++)
        if (text_equal_any_case(listed.rows[i].name, settings->sections.rows[next].id)) return true;
    return false;
}

static bool has_section(const MusicSettings *settings, const char *id) {
    for (int i = 0; i < settings->sections.count; i++)
        if (text_equal_any_case(settings->sections.rows[i].id, id)) return true;
    return false;
}

static void check_section(const MusicSettings *settings, const MusicSection *section,
                          const JsonPath *path) {
    const JsonPath to = json_path_to_key(path, "to"), next = json_path_to_key(path, "next");
    if (section->to < section->from)
        report_value(&to, "the last bar, %d, is before the first, %d", section->to, section->from);
    for (int i = 0; i < section->next.count; i++)
        if (!has_section(settings, section->next.rows[i].name))
            report_value(&next, "there is no section named \"%s\"", section->next.rows[i].name);
}

/* Checks what the descriptors cannot, since it involves more than one field. */
static void check_together(const MusicSettings *settings, const JsonPath *root) {
    const JsonPath layers = json_path_to_key(root, "layers"),
                   sections = json_path_to_key(root, "sections");
    if (music_is_plain(settings))
        report_value(&layers, "this field is required, unless there are \"sections\". It says when "
                              "each layer plays, as in {\"drums\": {\"intensity\": 0.5}}.");
    for (int i = 0; i < settings->sections.count; i++) {
        const JsonPath path = json_path_to_key(&sections, settings->sections.rows[i].id);
        check_section(settings, &settings->sections.rows[i], &path);
    }
}

MusicSettings music_settings_read(const Source *source, Arena *arena, Problems *problems) {
    const int errors = problems->errors;
    JsonReader reader = {.problems = problems};
    cJSON *document = json_read(&reader, source);
    const JsonPath root = json_path_root(&reader, document);
    const MusicSettings *settings = document ? bind_settings(&DESC, &root, arena) : NULL;
    if (settings && problems->errors == errors) check_together(settings, &root);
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
