#include "content/assets.h"

#include <string.h>

#include "base/hash.h"
#include "platform/browser.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "platform/locations.h"

enum { ASSET_MAX_BYTES = 64 << 20 };

static const char *const SYSTEM_FONTS[] = {
    "C:/Windows/Fonts/segoeuib.ttf",
    "C:/Windows/Fonts/arialbd.ttf",
    "/System/Library/Fonts/Supplemental/Arial Bold.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/TTF/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/truetype/liberation/LiberationSans-Bold.ttf",
};

static const char *const FALLBACK_FONTS[] = {
    "C:/Windows/Fonts/segoeui.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/YuGothM.ttc",
    "C:/Windows/Fonts/malgun.ttf",
    "C:/Windows/Fonts/Nirmala.ttf",
    "C:/Windows/Fonts/LeelawUI.ttf",
    "C:/Windows/Fonts/seguisym.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf",
    "/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf",
    "/usr/share/fonts/truetype/freefont/FreeSerif.ttf",
    "/usr/share/fonts/opentype/unifont/unifont.otf",
};

Assets assets_locate(void) {
    return (Assets){.folder = path_shipped("assets"), .fonts = path_shipped("fonts")};
}

static bool read_if_there(const char *path, Bytes *contents) {
    Error ignored; /* The caller has a fallback for a missing file. */
    return file_read(path, ASSET_MAX_BYTES, contents, &ignored);
}

/* An asset exists if it has a file with one of these endings. Other files are its variants. */
static const char *const MAIN_FILES[] = {"png", "ogg", "wav", "1.ogg", "1.wav"};

static bool package_has(const Package *package, const char *folder, const char *name) {
    for (int i = 0; i < COUNT_OF(MAIN_FILES); i++)
        if (package_find(package, short_string("%s/%.*s.%s", folder, (int)strcspn(name, "."), name,
                                               MAIN_FILES[i])
                                      .text))
            return true;
    return false;
}

uint64_t asset_key(const char *folder, const char *name) {
    Hash hash = {0};
    hash_text(&hash, folder);
    hash_text(&hash, short_string("%.*s", (int)strcspn(name, "."), name).text);
    return hash.value;
}

static bool is_main_file(const char *file_name) {
    const char *dot = strchr(file_name, '.');
    for (int i = 0; dot && i < COUNT_OF(MAIN_FILES); i++)
        if (strcmp(dot + 1, MAIN_FILES[i]) == 0) return true;
    return false;
}

void assets_add(Assets *assets, Package package, Arena *arena, Problems *problems) {
    assets->packages[assets->package_count++] = package;
    for (const PackageFile *file = package.files; file < package.files + package.count; file++) {
        const char *slash = strchr(file->name, '/');
        if (!slash || !is_main_file(slash + 1)) continue;
        const ShortString folder = short_string("%.*s", (int)(slash - file->name), file->name);
        if (!is_asset_folder(folder.text)) continue;
        const uint64_t key = asset_key(folder.text, slash + 1);
        const PackageFile **main_file = map_get(&assets->main_files, key);
        if (!main_file)
            map_put(&assets->main_files, key, main_file = ARENA_NEW(arena, const PackageFile *));
        else if (package_find(&package, (*main_file)->name) != &(*main_file)->source)
            problems_note(problems, (Place){file->source.name, 0, 0}, "this wins, and overrides %s",
                          (*main_file)->source.name);
        *main_file = file;
    }
}

void assets_release(Assets *assets) {
    map_release(&assets->main_files);
}

/* Returns whether a mod settles what the file is. `*source` is then the file, or NULL if the mod
 * hides it. */
static bool find_in_mods(const Assets *assets, const char *folder, const char *name,
                         const char *extension, const Source **source) {
    const ShortString file = short_string("%s/%s.%s", folder, name, extension);
    for (int i = assets->package_count - 1; i >= 0; i--) {
        *source = package_find(&assets->packages[i], file.text);
        if (*source || package_has(&assets->packages[i], folder, name)) return true;
    }
    return false;
}

static Path shipped_path(const Assets *assets, const char *folder, const char *name,
                         const char *extension) {
    return path_format("%s/%s/%s.%s", assets->folder.text, folder, name, extension);
}

bool assets_read(const Assets *assets, const char *folder, const char *name, const char *extension,
                 Bytes *contents) {
    const Source *source;
    if (!find_in_mods(assets, folder, name, extension, &source))
        return read_if_there(shipped_path(assets, folder, name, extension).text, contents);
    if (source) bytes_put(contents, source->data, source->size);
    return source != NULL;
}

bool assets_read_sound(const Assets *assets, const char *folder, const char *name,
                       Bytes *contents) {
    return assets_read(assets, folder, name, "ogg", contents) ||
           assets_read(assets, folder, name, "wav", contents);
}

bool assets_have_file(const Assets *assets, const char *folder, const char *name,
                      const char *extension) {
    const Source *source;
    return find_in_mods(assets, folder, name, extension, &source)
               ? source != NULL
               : file_exists(shipped_path(assets, folder, name, extension).text);
}

bool assets_have_fetched(const Assets *assets, const char *folder, const char *name,
                         const char *extension) {
    const Source *source;
    return find_in_mods(assets, folder, name, extension, &source) ||
           browser_has_fetched(shipped_path(assets, folder, name, extension).text);
}

bool assets_have_sound(const Assets *assets, const char *folder, const char *name) {
    return assets_have_file(assets, folder, name, "ogg") ||
           assets_have_file(assets, folder, name, "wav");
}

void assets_list(const Assets *assets, const char *folder,
                 void (*visit)(void *context, const char *file_name), void *context) {
    for (int i = 0; i < assets->package_count; i++)
        for (int file = 0; file < assets->packages[i].count; file++) {
            const char *path = assets->packages[i].files[file].name;
            if (strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/')
                visit(context, path + strlen(folder) + 1);
        }
    Arena arena = {0};
    const Listing shipped =
        folder_list(path_format("%s/%s", assets->folder.text, folder).text, &arena);
    for (int i = 0; i < shipped.count; i++) visit(context, shipped.entries[i].name);
    arena_release(&arena);
}

static void consider_file(void *suggestion, const char *file) {
    suggestion_consider(suggestion, short_string("%.*s", (int)strcspn(file, "."), file).text);
}

bool assets_have(const void *context, const char *folder, const char *name,
                 Suggestion *suggestion) {
    const Assets *assets = context;
    if (map_get(&assets->main_files, asset_key(folder, name))) return true;
    for (int i = 0; i < COUNT_OF(MAIN_FILES); i++)
        if (file_exists(shipped_path(assets, folder, name, MAIN_FILES[i]).text)) return true;
    if (*suggestion->word) assets_list(assets, folder, consider_file, suggestion);
    return false;
}

bool assets_read_fallback_font(const char *folder, int nth, Bytes *contents) {
    if (nth > COUNT_OF(FALLBACK_FONTS)) return false;
    read_if_there(nth ? FALLBACK_FONTS[nth - 1] : path_format("%s/wqy-microhei.ttc", folder).text,
                  contents);
    return true;
}

bool assets_read_font(const char *path, Bytes *contents) {
    return read_if_there(path, contents);
}

Path assets_font_path(const Assets *assets, const char *weight, int nth) {
    const char *folder = assets->fonts.text;
    const Path own[] = {path_format("%s/Inter-%s.otf", folder, weight),
                        path_format("%s/Inter-%s.ttf", folder, weight),
                        path_format("%s/Inter.ttc", folder)};
    const int own_count = *folder ? COUNT_OF(own) : 0;
    if (nth < own_count) return own[nth];
    return path_format(
        "%s", nth - own_count < COUNT_OF(SYSTEM_FONTS) ? SYSTEM_FONTS[nth - own_count] : "");
}
