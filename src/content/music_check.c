#include "content/music_check.h"

#include <math.h>

#include "content/music_settings.h"
#include "content/sound.h"
#include "content/unread_files.h"

/* How far a loop may be from a whole number of bars, and a layer from its base's length. */
static const double BAR_TOLERANCE_SECONDS = 0.03, LENGTH_TOLERANCE_SECONDS = 0.001;

/* The rate is 0 if the file cannot be opened. */
typedef struct Extent {
    int rate;
    double seconds, loop_seconds;
} Extent;

static Extent measure(const void *data, size_t size) {
    Error ignored; /* media_check_sound reports this. */
    Sound *sound = sound_open(data, size, false, &ignored);
    Extent extent = {0};
    if (sound && sound_rate(sound) > 0) {
        const Passage loop = sound_loop(sound);
        extent = (Extent){sound_rate(sound), sound_seconds(sound),
                          (double)(loop.end - loop.start) / sound_rate(sound)};
    }
    sound_close(sound);
    return extent;
}

static Extent measure_base(const Assets *assets, const char *piece) {
    Bytes file = {0};
    const Extent extent = assets_read_sound(assets, "music", piece, &file)
                              ? measure(file.data, file.size)
                              : (Extent){0};
    bytes_release(&file);
    return extent;
}

static void check_bars(const MusicSettings *settings, Extent base, Place place,
                       Problems *problems) {
    const double bar_seconds = settings->beats * 60 / settings->tempo,
                 bars = base.loop_seconds / bar_seconds;
    if (fabs(bars - fmax(round(bars), 1)) * bar_seconds > BAR_TOLERANCE_SECONDS)
        problems_warn(problems, place,
                      "the music repeats after %.2f bars, which is not a whole number; check "
                      "\"tempo\" and \"beats\", and the length of the file or of its loop",
                      bars);
}

static void check_section_lengths(const MusicSettings *settings, Extent base, Place place,
                                  Problems *problems) {
    const double bar_seconds = settings->beats * 60 / settings->tempo,
                 bars = (base.seconds - settings->first_bar) / bar_seconds;
    for (int i = 0; i < settings->sections.count; i++) {
        const MusicSection *section = &settings->sections.rows[i];
        if ((section->to - bars) * bar_seconds > BAR_TOLERANCE_SECONDS)
            problems_warn(problems, place,
                          "the section \"%s\" %s, since it ends with bar %d and the file has %.2f "
                          "bars; check \"tempo\" and \"beats\"",
                          section->id, section->from - 1 < bars ? "is cut short" : "never plays",
                          section->to, fmax(bars, 0));
    }
}

static void reach(const MusicSettings *settings, int section, bool *reached) {
    reached[section] = true;
    for (int next = 0; next < settings->sections.count; next++)
        if (!reached[next] && music_section_may_follow(settings, section, next))
            reach(settings, next, reached);
}

static void check_routes(const MusicSettings *settings, Place place, Problems *problems) {
    const MusicSection *sections = settings->sections.rows;
    const int first = music_first_section(settings);
    bool reached[MUSIC_MAX_SECTIONS] = {0};
    if (first != NO_ROW) reach(settings, first, reached);
    for (int i = 0; i < settings->sections.count; i++)
        if (!reached[i])
            problems_warn(problems, place,
                          "the section \"%s\" never plays, since nothing leads to it from \"%s\", "
                          "where the music begins; add it to the \"next\" of a section that plays",
                          sections[i].id, sections[first].id);
}

void music_check_settings(const Assets *assets, const Source *file, const char *piece,
                          Problems *problems) {
    const Place place = {file->name, 0, 0};
    Arena arena = {0};
    const MusicSettings settings = music_settings_find(assets, piece, &arena);
    for (int i = 0; i < settings.layers.count; i++) {
        const char *layer = settings.layers.rows[i].id;
        if (!assets_have_sound(assets, "music", short_string("%s.%s", piece, layer).text))
            problems_warn(problems, place,
                          "the layer \"%s\" is silent, since there is no music/%s.%s.ogg or .wav",
                          layer, piece, layer);
    }
    const Extent base = music_is_plain(&settings) ? (Extent){0} : measure_base(assets, piece);
    /* Sections take the place of the file's loop. */
    if (base.rate > 0 && settings.sections.count == 0) check_bars(&settings, base, place, problems);
    if (base.rate > 0) check_section_lengths(&settings, base, place, problems);
    check_routes(&settings, place, problems);
    arena_release(&arena);
}

static void check_fit(const Source *file, Extent base, Problems *problems) {
    const Place place = {file->name, 0, 0};
    const Extent layer = measure(file->data, file->size);
    if (layer.rate == 0 || base.rate == 0) return;
    if (layer.rate != base.rate)
        problems_warn(problems, place,
                      "this will not play, because its sample rate is %d Hz and its base's is %d; "
                      "export them at the same rate",
                      layer.rate, base.rate);
    else if (fabs(layer.seconds - base.seconds) > LENGTH_TOLERANCE_SECONDS)
        problems_warn(problems, place,
                      "this lasts %.3f seconds and its base lasts %.3f, so it %s; export them at "
                      "the same length",
                      layer.seconds, base.seconds,
                      layer.seconds < base.seconds ? "falls silent early" : "is cut short");
}

static bool is_listed(const Assets *assets, const FileName *name) {
    Arena arena = {0};
    const MusicSettings settings = music_settings_find(assets, name->stem.text, &arena);
    bool found = false;
    for (int i = 0; i < settings.layers.count; i++)
        found |= part_is(name->variant, settings.layers.rows[i].id);
    arena_release(&arena);
    return found;
}

void music_check_layer(const Assets *assets, const Source *file, const FileName *name,
                       Problems *problems) {
    const char *piece = name->stem.text;
    if (is_listed(assets, name))
        check_fit(file, measure_base(assets, piece), problems);
    else
        warn_unread(file->name,
                    short_string("a layer must be among the \"layers\" of music/%s.json, and a "
                                 "whole piece belongs in music/%s.%s",
                                 piece, piece, name->extension.text)
                        .text,
                    problems);
}
