#include "content/unread_files.h"

#include "content/assets.h"
#include "content/file_name.h"
#include "content/litter.h"
#include "tables/value.h"

static const char OTHER_PICTURES[] = "jpg jpeg gif bmp webp tga tif tiff avif dds",
                  OTHER_SOUNDS[] = "mp3 flac opus m4a aac wma aif aiff oga mid midi xm it s3m",
                  PICTURE_SOURCES[] = "svg ase aseprite psd xcf kra pdn afdesign ai blend pxo",
                  SOUND_SOURCES[] = "aup3 flp rpp als mmpz sfxr bfxr";

void warn_unread(const char *path, const char *reason, Problems *problems) {
    problems_warn(problems, (Place){path, 0, 0}, "this file is not read: %s", reason);
}

/* Returns the stem as a valid id, with a hyphen for each other character. */
static ShortString as_id(ShortString stem) {
    ShortString id = short_string("%.*s", (int)ID_MAX_LENGTH, stem.text);
    for (char *next = id.text; *next; next++)
        if (!is_valid_id((const char[]){*next, '\0'})) *next = '-';
    return id;
}

/* Returns "GAME/TABLE.json" for the table that `word` is or begins with, or "". Where two games
 * have that table, a game that `folder` names comes first. */
static ShortString table_file(Schemas games, const char *folder, const char *word) {
    ShortString found = {{0}};
    for (int game = 0; game < games.count; game++) {
        const Schema *schema = games.items[game];
        for (int i = 0; i < schema->desc->count; i++) {
            const char *table = schema->desc->fields[i].name;
            if (strncmp(word, table, strlen(table)) != 0) continue;
            const ShortString file = short_string("%s/%s.json", schema->id, table);
            if (strstr(folder, schema->id)) return file;
            found = short_string("%s%s%s", found.text, *found.text ? " or " : "", file.text);
        }
    }
    return found;
}

static ShortString advise_on_json(const Package *package, Schemas games, const FileName *name) {
    const char *folder = name->folder.text;
    const Path parent = path_file_name(folder);
    const ShortString table = table_file(games, folder, name->stem.text),
                      table_of_row = table_file(games, folder, parent.text);
    if (part_is_among(name->stem, "mod manifest"))
        return short_string("a mod's main file is " PACKAGE_MANIFEST ", at its top level%s",
                            package_find(package, PACKAGE_MANIFEST) ? ", and it has only one" : "");
    if (*table.text) return short_string("a patch on that table belongs in %s", table.text);
    if (*table_of_row.text)
        return short_string("a row belongs in %s, under its id: {\"%s\": {...}}", table_of_row.text,
                            as_id(name->stem).text);
    if (strstr(folder, "sprite"))
        return short_string("a sprite's settings belong in sprites/%s.json, beside its picture",
                            as_id(name->stem).text);
    if (strstr(folder, "music"))
        return short_string("the settings of a piece of music belong in music/%s.json",
                            as_id(name->stem).text);
    if (strstr(folder, "lang") || strstr(folder, "local") || strlen(name->stem.text) == 2)
        return short_string("a translation belongs in lang/%s.json", as_id(name->stem).text);
    return short_string("tables belong in " PACKAGE_MANIFEST " or GAME/TABLE.json, a sprite's "
                        "settings in sprites/NAME.json, and a translation in lang/CODE.json");
}

static ShortString advise_on_picture(const FileName *name) {
    const bool is_png = part_is(name->extension, "png");
    if (is_png && part_is(name->folder, "sprites") && *name->variant.text &&
        !part_is(name->variant, "png"))
        return short_string("a sprite is sprites/%s.png, and its variants end in .step.png, "
                            ".glow.png and, for a chest, .open.png",
                            as_id(name->stem).text);
    return short_string("%s sprites/%s%s%s.png", is_png ? "a sprite belongs in" : "export it as",
                        as_id(name->stem).text,
                        part_is_among(name->variant, SPRITE_VARIANTS) ? "." : "",
                        part_is_among(name->variant, SPRITE_VARIANTS) ? name->variant.text : "");
}

static ShortString advise_on_sound(const FileName *name) {
    const bool playable = part_is_among(name->extension, "ogg wav");
    const char *verb = playable ? "belongs in" : "must be exported as",
               *extension = playable ? name->extension.text : "ogg";
    const ShortString id = as_id(name->stem);
    if (playable && part_is(name->folder, "sounds") && strspn(name->variant.text, "0123456789"))
        return short_string("a sound's variants count from %s.1.%s up to %s.%d.%s", id.text,
                            extension, id.text, SOUND_MAX_VARIANTS, extension);
    if (strstr(name->folder.text, "music") && is_valid_id(name->variant.text))
        return short_string("a piece of music %s music/%s.%s, or if it is a layer, music/%s.%s.%s",
                            verb, id.text, extension, id.text, name->variant.text, extension);
    if (strstr(name->folder.text, "music"))
        return short_string("a piece of music %s music/%s.%s", verb, id.text, extension);
    return short_string("a sound %s sounds/%s.%s, and music goes in music/", verb, id.text,
                        extension);
}

static ShortString advise_on_file(const Package *package, Schemas games, const FileName *name) {
    if (part_is(name->extension, "json") || strstr(name->base.text, ".json") ||
        part_is_among(name->extension, "jsonc json5 jsn js yaml yml toml") ||
        (part_is(name->extension, "txt") &&
         (part_is(name->stem, "mod") || *table_file(games, "", name->stem.text).text)))
        return advise_on_json(package, games, name);
    if (part_is(name->extension, "png") || part_is_among(name->extension, OTHER_PICTURES) ||
        part_is_among(name->extension, PICTURE_SOURCES))
        return advise_on_picture(name);
    if (part_is_among(name->extension, "ogg wav") || part_is_among(name->extension, OTHER_SOUNDS) ||
        part_is_among(name->extension, SOUND_SOURCES))
        return advise_on_sound(name);
    if (part_is_among(name->extension, "ttf otf ttc woff woff2"))
        return short_string("a mod cannot bring a font");
    return short_string("a mod holds " PACKAGE_MANIFEST ", GAME/TABLE.json, sprites/NAME.png, "
                        "lang/CODE.json, and NAME.ogg or NAME.wav in sounds/ and music/");
}

/* A source among the assets with no export beside it was probably meant for the game. */
static bool is_for_people(const Package *package, const char *path, const FileName *name) {
    if (is_document(path_file_name(path).text)) return true;
    if (part_is(name->extension, "json") && strstr(name->base.text, "schema")) return true;
    if (!part_is_among(name->extension, PICTURE_SOURCES) &&
        !part_is_among(name->extension, SOUND_SOURCES))
        return false;
    static const char *const EXPORTS[] = {"png", "ogg", "wav"};
    for (int i = 0; i < COUNT_OF(EXPORTS); i++)
        if (package_find(
                package,
                path_format("%s/%s.%s", name->folder.text, name->base.text, EXPORTS[i]).text))
            return true;
    return !is_asset_folder(name->folder.text);
}

static void note_for_people(const char *path, Problems *problems) {
    problems_note(problems, (Place){path, 0, 0},
                  "this file is for people, and the game does not read it");
}

void report_unread_file(const Package *package, Schemas games, const char *name, const char *path,
                        Problems *problems) {
    const FileName parts = file_name_split(name);
    if (is_for_people(package, name, &parts))
        note_for_people(path, problems);
    else
        warn_unread(path, advise_on_file(package, games, &parts).text, problems);
}

void report_stray_files(const Package *package, Schemas games, Problems *problems) {
    for (int i = 0; i < package->stray_count; i++) {
        const StrayFile *stray = &package->strays[i];
        const FileName parts = file_name_split(stray->name);
        if (stray->is_other_mod)
            warn_unread(stray->path,
                        "it belongs to a second mod; give each mod a zip or folder of its own",
                        problems);
        else if (stray->beside && !is_for_people(package, stray->name, &parts))
            warn_unread(
                stray->path,
                path_format("it lies outside the mod's folder; move it into %s", stray->beside)
                    .text,
                problems);
        else
            report_unread_file(package, games, stray->name, stray->path, problems);
    }
}
