#include "screens/parts/problem_list.h"

#include "ui/widgets.h"

int problem_list_count(const char *report) {
    int count = 0;
    for (; *report; report++) count += *report == '\n';
    return count;
}

/* A path ends at the line's first ": ". A line that has none begins with no path. */
static const char *skip_folders(const char *line, const char *line_end, const char *folder) {
    const size_t length = strlen(folder);
    if (length && strncmp(line, folder, length) == 0 && line[length] == '/')
        return line + length + 1;
    const char *start = line, *path_end = strstr(line, ": ");
    if (!path_end || path_end > line_end) return line;
    for (const char *letter = line; letter < path_end; letter++)
        if (*letter == '/' || *letter == '\\') start = letter + 1;
    return start;
}

static uint32_t colour_of(const char *problem) {
    return strstr(problem, ": note: ") ? MIST : strstr(problem, "warning:") ? 0xFFE0A0 : 0xFFB8D4;
}

void problem_list_draw(const Ui *ui, Box box, const char *report, const char *folder, int first,
                       int count) {
    const float pitch = box.height / (float)count;
    for (int line = 0; *report && line < first + count; line++) {
        const char *end = report + strcspn(report, "\n"),
                   *start = skip_folders(report, end, folder);
        report = *end ? end + 1 : end;
        if (line < first || start > end) continue;
        const Path text = path_format("%.*s", (int)(end - start), start);
        const Box row = {box.x, box.y + pitch * (float)(line - first), box.width, pitch - 4};
        draw_pill(ui->canvas, row, 6, rgba(0x080B18, 0.85f));
        draw_paragraph(ui->canvas, vec2(row.x + 12, box_centre(row).y), text.text,
                       (TextStyle){.size = 14,
                                   .colour = rgb(colour_of(text.text)),
                                   .face = FACE_MEDIUM,
                                   .room = row.width - 24,
                                   .verbatim = true},
                       2);
    }
}
