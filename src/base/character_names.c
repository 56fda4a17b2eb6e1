#include "base/character_names.h"

#include "base/utf8.h"

static const struct {
    uint32_t first, last;
    const char *name;
} NAMES[] = {
    {0x000B, 0x000B, "vertical tab"},
    {0x000C, 0x000C, "form feed"},
    {0x00A0, 0x00A0, "no-break space"},
    {0x00AD, 0x00AD, "soft hyphen"},
    {0x2002, 0x2002, "en space"},
    {0x2003, 0x2003, "em space"},
    {0x2007, 0x2007, "figure space"},
    {0x2009, 0x2009, "thin space"},
    {0x200A, 0x200A, "hair space"},
    {0x200B, 0x200B, "zero-width space"},
    {0x200C, 0x200C, "zero-width non-joiner"},
    {0x200D, 0x200D, "zero-width joiner"},
    {0x200E, 0x200E, "left-to-right mark"},
    {0x200F, 0x200F, "right-to-left mark"},
    {0x2010, 0x2011, "typographic hyphen"},
    {0x2013, 0x2013, "en dash"},
    {0x2014, 0x2014, "em dash"},
    {0x2018, 0x201F, "curly quote"},
    {0x2028, 0x2028, "line separator"},
    {0x2029, 0x2029, "paragraph separator"},
    {0x202F, 0x202F, "narrow no-break space"},
    {0x2060, 0x2060, "word joiner"},
    {0x2212, 0x2212, "minus sign"},
    {0x3000, 0x3000, "ideographic space"},
    {0xFEFF, 0xFEFF, "byte-order mark"},
    {0xFF01, 0xFF5E, "full-width form"},
};

ShortString format_character(uint32_t character) {
    const char *name = is_control(character) ? "control character" : NULL;
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (character >= NAMES[i].first && character <= NAMES[i].last) name = NAMES[i].name;
    return name ? short_string("U+%04X (%s)", (unsigned)character, name)
                : short_string("U+%04X", (unsigned)character);
}
