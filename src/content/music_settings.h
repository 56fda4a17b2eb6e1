/* A piece of music's settings, from music/NAME.json: its tempo, when each of its layers plays, and
 * which of its sections may follow which. docs/art.md describes the file. */
#pragma once

#include "content/assets.h"
#include "tables/field.h"

enum { MUSIC_MAX_LAYERS = 7, MUSIC_MAX_SECTIONS = 32 };

typedef enum MusicLine { ON_THE_BAR, ON_THE_BEAT } MusicLine;

/* A stem, music/NAME.ID.ogg, that plays in step with the base while its conditions hold. */
typedef struct MusicLayer {
    const char *id;
    float intensity; /* The lowest Mood.intensity at which it enters. */
    bool boss;       /* It plays only while there is a boss. */
    MusicLine enter;
    float hold, fade;  /* seconds */
    float base_volume; /* The gain of the base while this plays. */
} MusicLayer;

/* A range of bars, at whose end the playhead may jump. */
typedef struct MusicSection {
    const char *id;
    int from, to; /* Its first and last bars. Bar 1 begins at `first_bar`. */
    Tags next;    /* The ids of the sections that may follow it. If empty, any other may. */
} MusicSection;

typedef struct MusicSettings {
    double tempo;     /* Beats a minute. */
    int beats;        /* In a bar. */
    double first_bar; /* The time of a bar line, in seconds from the start of the file. */
    ROWS(MusicLayer) layers;
    ROWS(MusicSection) sections;
} MusicSettings;

/* Whether there are no layers and no sections, so that the piece is one file and one loop. */
bool music_is_plain(const MusicSettings *settings);
/* Beats are counted from the first bar line, and are negative before it. */
int64_t music_frame_of_beat(const MusicSettings *settings, int rate, int64_t beat);
/* The index of the section that begins earliest, or NO_ROW if there are none. */
int music_first_section(const MusicSettings *settings);
/* Whether the section at the index `next` may follow the one at `previous`. */
bool music_section_may_follow(const MusicSettings *settings, int previous, int next);

/* Reads a settings file. The result lives in the arena, and is plain if there was an error. */
MusicSettings music_settings_read(const Source *source, Arena *arena, Problems *problems);
/* The settings of the named piece, which are plain if the file is missing or wrong. It reports
 * nothing, since that was done when the mod was loaded. */
MusicSettings music_settings_find(const Assets *assets, const char *name, Arena *arena);
