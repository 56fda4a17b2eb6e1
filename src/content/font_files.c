#include "content/font_files.h"

#include "platform/files.h"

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

bool assets_read_font(const char *path, Bytes *contents) {
    Error ignored; /* The caller goes on to the next font. */
    return file_read(path, ASSET_MAX_BYTES, contents, &ignored);
}

bool assets_read_fallback_font(const char *folder, int nth, Bytes *contents) {
    if (nth > COUNT_OF(FALLBACK_FONTS)) return false;
    assets_read_font(
        nth ? FALLBACK_FONTS[nth - 1] : path_format("%s/wqy-microhei.ttc", folder).text, contents);
    return true;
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
