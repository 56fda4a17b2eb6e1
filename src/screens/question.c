#include "screens/question.h"

#include "ui/menu.h"
#include "ui/widgets.h"

static const float CENTRE = PAGE_WIDTH / 2.0f;

typedef struct QuestionScreen {
    Scene scene;
    const Question *question;
    void *context;
    Menu menu;
} QuestionScreen;

void ask(App *app, const Question *question, void *context) {
    QuestionScreen *screen = (QuestionScreen *)scenes_push(&app->scenes, &QUESTION_SCREEN, app);
    screen->question = question;
    screen->context = context;
}

static void refuse(Scene *scene) {
    scenes_pop(&((App *)scene->context)->scenes);
}

static void consent(Scene *scene) {
    const QuestionScreen *screen = (QuestionScreen *)scene;
    scenes_pop(&((App *)scene->context)->scenes);
    screen->question->proceed(screen->context);
}

static ShortString refusal_label(const Scene *scene) {
    return short_string("%s", ((const QuestionScreen *)scene)->question->refusal);
}

static ShortString consent_label(const Scene *scene) {
    return short_string("%s", ((const QuestionScreen *)scene)->question->consent);
}

static const Button BUTTONS[] = {
    {.relabel = refusal_label, .press = refuse, .shortcut = ACTION_BACK},
    {.relabel = consent_label, .press = consent, .accent = DANGER},
};

static void enter(Scene *scene) {
    menu_add_buttons(&((QuestionScreen *)scene)->menu, BUTTONS, COUNT_OF(BUTTONS),
                     (ButtonLayout){{CENTRE, 446}, .step = {300, 0}, .size = {280, 52}});
}

static void act(Scene *scene, Action action) {
    menu_press(&((QuestionScreen *)scene)->menu, scene, &((App *)scene->context)->ui, action);
}

static void render(Scene *scene) {
    const QuestionScreen *screen = (QuestionScreen *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    widget_dim(ui, 1.1f);
    widget_sheet(ui, box_around(vec2(CENTRE, 360), 660, 290));
    widget_name(ui, vec2(CENTRE, 268), screen->question->title, 30, 600);
    draw_paragraph(ui->canvas, vec2(CENTRE, 350), screen->question->text,
                   (TextStyle){.size = 19,
                               .colour = rgb(PAPER),
                               .face = FACE_MEDIUM,
                               .align = ALIGN_CENTRE,
                               .room = 580},
                   4);
    menu_draw_buttons(&screen->menu, scene, ui, MINT, true);
}

const SceneType QUESTION_SCREEN = {.name = "question",
                                   .size = sizeof(QuestionScreen),
                                   .overlay = true,
                                   .enter = enter,
                                   .act = act,
                                   .render = render};
