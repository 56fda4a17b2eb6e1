#include "app/hosting.h"

void app_advance_match(App *app, Match *match) {
    app->connected = !match->disconnect;
    if (match->hosts) {
        app->credentials = match->admission.credentials;
        app->hosted_on_internet = match->internet;
    }
    if (match->internet) port_mapping_keep(&app->port_mapping, match->address);
    match_advance(match, app->frame_nanoseconds);
}

bool app_can_invite(const App *app, const Match *match) {
    const MappingState state = app->port_mapping.state;
    return match && match->hosts && !match->disconnect &&
           (!match->internet || state == MAPPING_OPEN || state == MAPPING_FAILED);
}

void app_copy_invite(App *app, const Match *match) {
    const Invite invite =
        match->internet ? port_mapping_invite(&app->port_mapping, &match->invite) : match->invite;
    desktop_set_clipboard(invite_write(&invite).text);
    ui_sound(&app->ui, "ui-confirm");
    notice_post(&app->notices, NOTICE_NEWS, "The invite is copied. Paste it to your friends.");
}
