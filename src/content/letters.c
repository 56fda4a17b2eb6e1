#include "content/letters.h"

#include <utf8proc.h>

#include "base/utf8.h"
#include "content/language.h"

enum { CAPITAL_I_WITH_DOT = 0x130 };

/* Greek capitals carry no accent. */
static utf8proc_int32_t without_greek_accent(utf8proc_int32_t letter) {
    enum { FIRST_GREEK = 0x386, LAST_GREEK = 0x3CE, ACUTE = 0x301 };
    utf8proc_int32_t parts[4];
    const bool is_accented =
        letter >= FIRST_GREEK && letter <= LAST_GREEK &&
        utf8proc_decompose_char(letter, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL) == 2 &&
        parts[1] == ACUTE;
    return is_accented ? parts[0] : letter;
}

/* Folding a small letter first expands those that have no single capital, such as ß. */
void letters_upper(const char *text, size_t length, const char *language, char *out, size_t room) {
    enum { LONGEST_CHARACTER = 4 };
    const bool dots_its_i = language_is_among(language, "tr az");
    size_t size = 0;
    for (const char *end = text + length; text < end;) {
        utf8proc_int32_t parts[4] = {without_greek_accent((utf8proc_int32_t)utf8_next(&text))};
        utf8proc_ssize_t count = 1;
        if (utf8proc_category(parts[0]) == UTF8PROC_CATEGORY_LL)
            count =
                utf8proc_decompose_char(parts[0], parts, COUNT_OF(parts), UTF8PROC_CASEFOLD, NULL);
        for (int i = 0; i < count && i < COUNT_OF(parts) && size + LONGEST_CHARACTER < room; i++)
            size += (size_t)utf8proc_encode_char(
                dots_its_i && parts[i] == 'i' ? CAPITAL_I_WITH_DOT : utf8proc_toupper(parts[i]),
                (utf8proc_uint8_t *)out + size);
    }
    out[size] = 0;
}

uint32_t letter_fold(uint32_t character) {
    return (uint32_t)utf8proc_tolower(utf8proc_toupper((utf8proc_int32_t)character));
}

bool letter_is_invisible(uint32_t character) {
    return utf8proc_get_property((utf8proc_int32_t)character)->ignorable;
}

bool letters_run_right_to_left(const char *text) {
    while (*text) {
        const int direction = utf8proc_get_property((utf8proc_int32_t)utf8_next(&text))->bidi_class;
        if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL) return true;
    }
    return false;
}
