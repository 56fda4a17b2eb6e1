#include "content/mod_files.h"

#include "base/memory.h"
#include "base/suggestion.h"
#include "content/file_name.h"
#include "content/media.h"
#include "content/music_check.h"
#include "content/music_settings.h"
#include "content/phrasebook.h"
#include "content/unread_files.h"
#include "tables/value.h"

typedef enum FileRole {
    FILE_NONE,
    FILE_PICTURE,
    FILE_SHEET,
    FILE_SOUND,
    FILE_MUSIC,
    FILE_MUSIC_LAYER,
    FILE_MUSIC_SETTINGS,
    FILE_LANGUAGE
} FileRole;

/* Returns the number of a sound's variant, or 0 if it is not a valid one. */
static int variant_number(const FileName *name) {
    uint64_t number;
    return text_to_uint(name->variant.text, &number) && name->variant.text[0] != '0' &&
                   number <= SOUND_MAX_VARIANTS
               ? (int)number
               : 0;
}

static FileRole role_of(const FileName *name) {
    const bool is_main = part_is(name->base, name->stem.text),
               is_json = part_is(name->extension, "json"),
               is_audio = part_is_among(name->extension, "ogg wav");
    if (!is_valid_id(name->stem.text)) return FILE_NONE;
    if (part_is(name->folder, "sprites") && part_is(name->extension, "png") &&
        (is_main || part_is_among(name->variant, SPRITE_VARIANTS)))
        return FILE_PICTURE;
    if (part_is(name->folder, "sounds") && is_audio && (is_main || variant_number(name)))
        return FILE_SOUND;
    if (part_is(name->folder, "music") && is_audio && is_valid_id(name->variant.text))
        return FILE_MUSIC_LAYER;
    if (!is_main) return FILE_NONE;
    if (part_is(name->folder, "sprites") && is_json) return FILE_SHEET;
    if (part_is(name->folder, "music") && is_audio) return FILE_MUSIC;
    if (part_is(name->folder, "music") && is_json) return FILE_MUSIC_SETTINGS;
    return part_is(name->folder, "lang") && is_json ? FILE_LANGUAGE : FILE_NONE;
}

/* Returns the game whose table the file patches, or NULL. A misspelt table counts, so that merging
 * refuses the mod and suggests the right name. A spare such as heroes_old.json does not. */
static const Schema *game_of(const Package *package, Schemas games, const FileName *name) {
    for (int game = 0; game < games.count; game++) {
        const Schema *schema = games.items[game];
        if (!part_is(name->folder, schema->id) || !part_is(name->extension, "json")) continue;
        if (desc_field(schema->desc, name->base.text)) return schema;
        for (int i = 0; i < schema->desc->count; i++) {
            const char *table = schema->desc->fields[i].name;
            if (strstr(name->base.text, table) &&
                package_find(package, path_format("%s/%s.json", schema->id, table).text))
                return NULL;
        }
        return is_valid_id(name->base.text) && !strstr(name->base.text, "schema") ? schema : NULL;
    }
    return NULL;
}

static const Source *find_sibling(const Package *package, const FileName *name,
                                  const char *extension) {
    return package_find(
        package, path_format("%s/%s.%s", name->folder.text, name->stem.text, extension).text);
}

static void check_picture(const Package *package, const PackageFile *file, const FileName *name,
                          Problems *problems) {
    const Source *sheet = find_sibling(package, name, "json");
    media_check_sprite(&file->source, sheet, problems);
    media_check_variant(&file->source, find_sibling(package, name, "png"), sheet, problems);
}

/* Whether the mod has both settings and a layer for the piece. */
static bool has_layered_piece(const Package *package, const FileName *piece) {
    const ShortString prefix = short_string("music/%s.", piece->stem.text);
    if (!find_sibling(package, piece, "json")) return false;
    for (const PackageFile *file = package->files; file < package->files + package->count; file++) {
        if (strncmp(file->name, prefix.text, strlen(prefix.text)) != 0) continue;
        const FileName name = file_name_split(file->name);
        if (role_of(&name) == FILE_MUSIC_LAYER) return true;
    }
    return false;
}

/* Destroys `found`. */
static void report_as_warnings(Problems *found, Problems *problems) {
    for (int i = 0; i < found->count; i++)
        problems_warn(problems, found->kept[i].place, "%s", found->kept[i].message);
    problems_destroy(found);
}

/* Tidestorm 1.0 did not read layers or their settings. A stray file with such a name was no reason
 * to refuse a mod then, so it is none now. */
static void check_part_of_music(const Package *package, const PackageFile *file,
                                const FileName *name, Arena *arena, Problems *problems) {
    Problems *found = has_layered_piece(package, name) ? problems : NEW(Problems);
    if (role_of(name) == FILE_MUSIC_LAYER)
        media_check_sound(&file->source, true, found);
    else
        music_settings_read(&file->source, arena, found);
    if (found != problems) report_as_warnings(found, problems);
}

int mod_files_sort(const Package *package, Schemas games, TablePatch *patches, Arena *arena,
                   Problems *problems) {
    int count = 0;
    for (const PackageFile *file = package->files; file < package->files + package->count; file++) {
        const FileName name = file_name_split(file->name);
        const Schema *game = game_of(package, games, &name);
        const FileRole role = role_of(&name);
        if (game)
            patches[count++] =
                (TablePatch){game, arena_copy_text(arena, name.base.text), &file->source};
        else if (role == FILE_PICTURE)
            check_picture(package, file, &name, problems);
        else if (role == FILE_SOUND || role == FILE_MUSIC)
            media_check_sound(&file->source, role == FILE_MUSIC, problems);
        else if (role == FILE_MUSIC_LAYER || role == FILE_MUSIC_SETTINGS)
            check_part_of_music(package, file, &name, arena, problems);
        else if (role == FILE_LANGUAGE)
            phrasebook_check(&file->source, problems);
        else if (role == FILE_NONE && strcmp(file->name, PACKAGE_MANIFEST) != 0)
            report_unread_file(package, games, file->name, file->source.name, problems);
    }
    report_stray_files(package, games, problems);
    return count;
}

/* Returns why a well-named file has no effect, or "". */
static ShortString find_obstacle(const Assets *assets, const FileName *name) {
    const FileRole role = role_of(name);
    const char *stem = name->stem.text;
    if ((role == FILE_PICTURE || role == FILE_SHEET) &&
        !assets_have_file(assets, "sprites", stem, "png"))
        return short_string("there is no sprites/%s.png for it to go with", stem);
    if ((role == FILE_MUSIC_LAYER || role == FILE_MUSIC_SETTINGS) &&
        !assets_have_sound(assets, "music", stem))
        return short_string("there is no music/%s.ogg or .wav for it to go with", stem);
    if (role != FILE_SOUND && role != FILE_MUSIC && role != FILE_MUSIC_LAYER)
        return (ShortString){{0}};
    if (part_is(name->extension, "wav") &&
        assets_have_file(assets, name->folder.text, name->base.text, "ogg"))
        return short_string("%s.ogg is played in its place", name->base.text);
    if (role != FILE_SOUND) return (ShortString){{0}};
    if (variant_number(name) && assets_have_sound(assets, "sounds", stem))
        return short_string("a sound with a file of its own has no variants; number that file too, "
                            "as %s.1, %s.2 and so on",
                            stem, stem);
    for (int number = 1; number < variant_number(name); number++)
        if (!assets_have_sound(assets, "sounds", short_string("%s.%d", stem, number).text))
            return short_string("%s.%d is missing; count the variants up from 1 with no gap", stem,
                                number);
    return (ShortString){{0}};
}

/* Settings for another mod's picture, or the game's, are no reason to refuse a mod. */
static void check_lone_sheet(const Assets *assets, const PackageFile *file, const FileName *name,
                             Problems *problems) {
    Problems *found = NEW(Problems);
    Bytes image = {0};
    assets_read(assets, "sprites", name->stem.text, "png", &image);
    media_check_sprite(&(Source){file->source.name, image.data, image.size}, &file->source, found);
    report_as_warnings(found, problems);
    bytes_release(&image);
}

void mod_files_check_variants(const Assets *assets, Problems *problems) {
    const Package *package = &assets->packages[assets->package_count - 1];
    for (const PackageFile *file = package->files; file < package->files + package->count; file++) {
        const FileName name = file_name_split(file->name);
        const ShortString obstacle = find_obstacle(assets, &name);
        if (*obstacle.text)
            warn_unread(file->source.name, obstacle.text, problems);
        else if (role_of(&name) == FILE_SHEET && !find_sibling(package, &name, "png"))
            check_lone_sheet(assets, file, &name, problems);
        else if (role_of(&name) == FILE_MUSIC_LAYER)
            music_check_layer(assets, &file->source, &name, problems);
        else if (role_of(&name) == FILE_MUSIC_SETTINGS)
            music_check_settings(assets, &file->source, name.stem.text, problems);
    }
}

static void add_named_asset(void *named, const Field *field, const StructDesc *desc,
                            const void *owner) {
    (void)desc;
    if (field->type != FIELD_NAME) return;
    const uint64_t key = asset_key(field->table, field_text(field, owner));
    if (!map_get(named, key)) map_put(named, key, named);
}

void find_named_assets(Tables tables, Map *named) {
    fields_visit(tables.schema->desc, tables.rows, add_named_asset, named);
}

void mod_files_check_use(const Package *package, const Map *named, Problems *problems) {
    const Assets shipped = assets_locate();
    for (const PackageFile *file = package->files; file < package->files + package->count; file++) {
        const FileName name = file_name_split(file->name);
        const FileRole role = role_of(&name);
        Suggestion suggestion = {.word = name.stem.text};
        if (role == FILE_NONE || role == FILE_LANGUAGE ||
            map_get(named, asset_key(name.folder.text, name.stem.text)) ||
            assets_have(&shipped, name.folder.text, name.stem.text, &suggestion))
            continue;
        warn_unread(
            file->source.name,
            short_string(
                "no row names \"%s\" in %s/, and the game has none of that name to replace%s",
                name.stem.text, name.folder.text, format_suggestion(&suggestion).text)
                .text,
            problems);
    }
}
