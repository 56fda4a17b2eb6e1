#include "tables/value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "tables/synonyms.h"

bool is_valid_id(const char *id) {
    const size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return length > 0 && length <= ID_MAX_LENGTH && !id[length];
}

/* Returns a string value trimmed of spaces and lower-cased, or "" for any other type. */
static ShortString trimmed(const cJSON *value) {
    const char *text = cJSON_IsString(value) ? value->valuestring : "";
    ShortString result = short_string("%s", text + strspn(text, " "));
    for (size_t end = strlen(result.text); end && result.text[end - 1] == ' ';)
        result.text[--end] = '\0';
    text_lower(result.text);
    return result;
}

static ShortString describe_value(const cJSON *value) {
    return cJSON_IsString(value) ? short_string("\"%.60s\"", value->valuestring)
                                 : short_string("%s", json_kind(value));
}

static bool read_number(const JsonPath *path, const Field *field, double *number) {
    const cJSON *value = path->value;
    const ShortString text = trimmed(value);
    const bool is_truth = field->formula_offset && cJSON_IsBool(value);
    *number = is_truth ? cJSON_IsTrue(value) : value->valuedouble;
    if (!cJSON_IsNumber(value) && !is_truth && !text_to_number(text.text, number)) {
        report_value(path, "expected a number, but found %s%s", describe_value(value).text,
                     strchr(text.text, ',')   ? "; use a decimal point, and no thousands separator"
                     : strchr(text.text, '%') ? "; write a percentage as a fraction: 0.25 for 25%"
                     : strpbrk(text.text, "*/(") ? "; this field cannot be a formula"
                                                 : "");
        return false;
    }
    if (*number < field->min || *number > field->max) {
        report_value(path, "%s is out of range; use %s to %s%s%s",
                     fabs(*number) == HUGE_VAL ? "the number" : format_exact(*number, false).text,
                     format_exact(field->min, false).text, format_exact(field->max, false).text,
                     field->unit ? " " : "", field->unit ? field->unit : "");
        return false;
    }
    if (field->type == FIELD_INT && *number != floor(*number)) {
        report_value(path, "%s is not a whole number", format_exact(*number, false).text);
        return false;
    }
    return true;
}

bool value_is_formula(const cJSON *value) {
    double number;
    return cJSON_IsString(value) && (strlen(value->valuestring) >= sizeof(ShortString) ||
                                     !text_to_number(trimmed(value).text, &number));
}

static bool read_flag(const JsonPath *path, double *flag) {
    const ShortString text = trimmed(path->value);
    *flag = cJSON_IsTrue(path->value) || strcmp(text.text, "true") == 0;
    if (*flag != 0 || cJSON_IsFalse(path->value) || strcmp(text.text, "false") == 0) return true;
    report_value(path, "expected true or false, but found %s", describe_value(path->value).text);
    return false;
}

static bool read_choice(const JsonPath *path, const Field *field, double *choice) {
    const ShortString text = trimmed(path->value);
    for (int i = 0; field->choices[i]; i++) {
        *choice = i;
        if (strcmp(text.text, field->choices[i]) == 0) return true;
    }
    Guess guess = {.closest.word = text.text};
    Bytes list = {0};
    for (int i = 0; field->choices[i]; i++) {
        guess_consider(&guess, field->choices[i]);
        bytes_print(&list, "%s%s", i ? ", " : "", field->choices[i]);
    }
    report_value(path, "expected one of %s, but found %s%s", bytes_as_text(&list),
                 describe_value(path->value).text, format_guess(&guess).text);
    bytes_release(&list);
    return false;
}

static bool read_colour(const JsonPath *path, double *colour) {
    const ShortString text = trimmed(path->value);
    const char *digits = text.text + (text.text[0] == '#');
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdef") == 6) {
        *colour = (double)strtol(digits, NULL, 16);
        return true;
    }
    report_value(path, "expected a colour such as \"#FF8A2B\", but found %s",
                 describe_value(path->value).text);
    return false;
}

double value_number(const JsonPath *path, const Field *field) {
    if (!json_path_is_set(path)) return field->default_value;
    double number = 0;
    const bool valid = field->type == FIELD_FLAG     ? read_flag(path, &number)
                       : field->type == FIELD_CHOICE ? read_choice(path, field, &number)
                       : field->type == FIELD_COLOUR ? read_colour(path, &number)
                                                     : read_number(path, field, &number);
    return valid ? number : field->default_value;
}

static bool check_text(const JsonPath *path, const char *text) {
    if (strlen(text) > TEXT_MAX_BYTES) {
        report_value(path, "the text is longer than the limit of %d bytes", TEXT_MAX_BYTES);
        return false;
    }
    while (*text) {
        const uint32_t character = utf8_next(&text);
        if (!is_control(character) || character == '\n' || character == '\t') continue;
        report_value(path, "text may hold no control character but \\n and \\t");
        return false;
    }
    return true;
}

const char *value_text(const JsonPath *path, const Field *field) {
    if (!json_path_is_set(path)) return "";
    if (!cJSON_IsString(path->value)) {
        report_value(path, "expected text in double quotes, but found %s", json_kind(path->value));
        return "";
    }
    char *text = path->value->valuestring;
    if (field->type == FIELD_TEXT) return check_text(path, text) ? text : "";

    const ShortString name = trimmed(path->value);
    if (field->type != FIELD_REF && *name.text && !is_valid_id(name.text)) {
        report_value(path, "%s is not a name; use letters, digits, _ and -%s",
                     describe_value(path->value).text,
                     field->type == FIELD_NAME ? ", with no folder or file extension" : "");
        return "";
    }
    if (field->required && !*name.text) report_value(path, "this field may not be empty");
    return memcpy(text, name.text, strlen(name.text) + 1);
}
