#include "app/screenshots.h"

#include "content/png_file.h"
#include "platform/wall_clock.h"
#include "profile/exports.h"

static void save(void *context) {
    Screenshots *shots = context;
    Bytes file = {0};
    if (png_file_encode(shots->picture.pixels,
                        (ImageSize){shots->picture.width, shots->picture.height}, &file,
                        &shots->error))
        export_write(shots->folder.text, EXPORT_SCREENSHOT, shots->title.text, &file, &shots->path,
                     &shots->error);
    bytes_release(&file);
    image_release(&shots->picture);
}

void screenshots_finish(Screenshots *shots) {
    task_finish(shots->saving);
    shots->saving = NULL;
}

void screenshots_update(Screenshots *shots, const Ui *ui, const char *folder, Notices *notices) {
    if (shots->saving && task_is_done(shots->saving)) {
        screenshots_finish(shots);
        if (*shots->error.message)
            notice_post(notices, NOTICE_PROBLEM, shots->error.message);
        else
            notice_saved(notices, ui, shots->path.text);
    }
    if (!shots->is_wanted || shots->saving) return;
    *shots = (Screenshots){.picture = canvas_capture(ui->canvas),
                           .folder = path_format("%s", folder),
                           .title = format_wall_time(wall_time())};
    shots->saving = task_start(save, shots);
}
