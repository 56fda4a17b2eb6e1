#include "platform/bindings.h"

#include "base/macros.h"

#define KEY(name) SDL_SCANCODE_##name
#define MOUSE(name) MOUSE_INPUT(SDL_BUTTON_##name)
#define BUTTON(name) BUTTON_INPUT(SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, positive) AXIS_INPUT(SDL_CONTROLLER_AXIS_##name, positive)

/* The contexts in which a control is active. Two controls conflict only if they share one. */
enum { IN_PLAY = 1, IN_MENUS = 2, ALWAYS = IN_PLAY | IN_MENUS };

/* clang-format off */
static const struct {
    const char *id, *name;
    int contexts;
    Action action;
    InputCode defaults[SLOT_COUNT];
} CONTROLS[CONTROL_COUNT] = {
    {"move_up",    "Move up",      ALWAYS,   ACTION_UP,      {KEY(W), 0, AXIS(LEFTY, 0), BUTTON(DPAD_UP)}},
    {"move_down",  "Move down",    ALWAYS,   ACTION_DOWN,    {KEY(S), 0, AXIS(LEFTY, 1), BUTTON(DPAD_DOWN)}},
    {"move_left",  "Move left",    ALWAYS,   ACTION_LEFT,    {KEY(A), 0, AXIS(LEFTX, 0), BUTTON(DPAD_LEFT)}},
    {"move_right", "Move right",   ALWAYS,   ACTION_RIGHT,   {KEY(D), 0, AXIS(LEFTX, 1), BUTTON(DPAD_RIGHT)}},
    {"aim_up",     "Aim up",       IN_PLAY,  ACTION_NONE,    {KEY(UP), 0, AXIS(RIGHTY, 0)}},
    {"aim_down",   "Aim down",     IN_PLAY,  ACTION_NONE,    {KEY(DOWN), 0, AXIS(RIGHTY, 1)}},
    {"aim_left",   "Aim left",     IN_PLAY,  ACTION_NONE,    {KEY(LEFT), 0, AXIS(RIGHTX, 0)}},
    {"aim_right",  "Aim right",    IN_PLAY,  ACTION_NONE,    {KEY(RIGHT), 0, AXIS(RIGHTX, 1)}},
    {"fire",       "Fire at the pointer, or walk to it",
                                   IN_PLAY,  ACTION_NONE,    {MOUSE(LEFT)}},
    {"bomb",       "Bomb",         IN_PLAY,  ACTION_NONE,    {KEY(SPACE), MOUSE(RIGHT), AXIS(TRIGGERRIGHT, 1), AXIS(TRIGGERLEFT, 1)}},
    {"ability",    "Ability",      IN_PLAY,  ACTION_NONE,    {KEY(LSHIFT), MOUSE(X2), BUTTON(LEFTSHOULDER), BUTTON(RIGHTSHOULDER)}},
    {"pause",      "Pause",        ALWAYS,   ACTION_PAUSE,   {KEY(P), MOUSE(MIDDLE), BUTTON(START)}},
    {"confirm",    "Choose",       IN_MENUS, ACTION_CONFIRM, {KEY(RETURN), KEY(SPACE), BUTTON(A)}},
    {"back",       "Back",         ALWAYS,   ACTION_BACK,    {KEY(ESCAPE), MOUSE(X1), BUTTON(B)}},
    {"extra",      "Reroll, retry or refund",
                                   IN_MENUS, ACTION_EXTRA,   {KEY(R), 0, BUTTON(Y)}},
    {"panel",      "Banish, or show more",
                                   IN_MENUS, ACTION_PANEL,   {KEY(TAB), 0, BUTTON(X), BUTTON(BACK)}},
};

/* These inputs give their action even when they are bound to nothing. */
static const struct {
    InputCode input;
    Action action;
} FIXED[] = {
    {KEY(UP), ACTION_UP},             {BUTTON(DPAD_UP), ACTION_UP},
    {KEY(DOWN), ACTION_DOWN},         {BUTTON(DPAD_DOWN), ACTION_DOWN},
    {KEY(LEFT), ACTION_LEFT},         {BUTTON(DPAD_LEFT), ACTION_LEFT},
    {KEY(RIGHT), ACTION_RIGHT},       {BUTTON(DPAD_RIGHT), ACTION_RIGHT},
    {KEY(RETURN), ACTION_CONFIRM},    {BUTTON(A), ACTION_CONFIRM},
    {KEY(KP_ENTER), ACTION_CONFIRM},
    {KEY(ESCAPE), ACTION_BACK},       {BUTTON(B), ACTION_BACK},
                                      {BUTTON(START), ACTION_PAUSE},
    {KEY(Q), ACTION_PREVIOUS},        {BUTTON(LEFTSHOULDER), ACTION_PREVIOUS},
    {KEY(E), ACTION_NEXT},            {BUTTON(RIGHTSHOULDER), ACTION_NEXT},
    {KEY(PAGEUP), ACTION_PREVIOUS},
    {KEY(PAGEDOWN), ACTION_NEXT},
    {KEY(1), ACTION_FIRST},           {KEY(KP_1), ACTION_FIRST},
    {KEY(2), ACTION_SECOND},          {KEY(KP_2), ACTION_SECOND},
    {KEY(3), ACTION_THIRD},           {KEY(KP_3), ACTION_THIRD},
    {KEY(F3), ACTION_DEBUG_OVERLAY},
    {KEY(F5), ACTION_FEWER_TICKS},
    {KEY(F6), ACTION_MORE_TICKS},
    {KEY(F7), ACTION_SLOWER},
    {KEY(F8), ACTION_FASTER},
    {KEY(F12), ACTION_SCREENSHOT},
    {KEY(I), ACTION_MARK_START},
    {KEY(O), ACTION_MARK_END},
    {KEY(U), ACTION_CLEAR_MARKS},
    {KEY(H), ACTION_HIDE},
    {KEY(C), ACTION_HIT_CIRCLES},
    {KEY(V), ACTION_CLIP},
    {KEY(G), ACTION_RACE},
    {MOUSE(RIGHT), ACTION_TRIGGER},
};

/* What a new control gets in its first key slot or first pad slot, if its default is taken. */
static const InputCode SPARE_INPUTS[] = {
    KEY(F), KEY(E), KEY(Q), KEY(C), KEY(X), KEY(Z), KEY(V), KEY(RSHIFT),
    BUTTON(RIGHTSHOULDER), BUTTON(LEFTSTICK), BUTTON(RIGHTSTICK),
};
/* clang-format on */

Bindings bindings_default(void) {
    Bindings bindings;
    for (Control control = 0; control < CONTROL_COUNT; control++)
        SDL_memcpy(bindings.of[control], CONTROLS[control].defaults, sizeof bindings.of[control]);
    return bindings;
}

static bool is_in_range(InputCode input, InputCode first, int count) {
    return input >= first && input < first + count;
}

bool input_suits_slot(InputCode input, int slot) {
    if (input == NO_INPUT) return true;
    return slot < FIRST_PAD_SLOT
               ? is_in_range(input, 0, SDL_NUM_SCANCODES) ||
                     is_in_range(input, FIRST_MOUSE_INPUT, MOUSE_BUTTONS)
               : is_in_range(input, FIRST_BUTTON_INPUT, SDL_CONTROLLER_BUTTON_MAX) ||
                     is_in_range(input, FIRST_AXIS_INPUT, 2 * SDL_CONTROLLER_AXIS_MAX);
}

static bool is_bound(const Bindings *bindings, Control control, InputCode input) {
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (bindings->of[control][slot] == input) return true;
    return false;
}

/* Returns whether the input is bound to a control that is active in any of these contexts. */
static bool is_in_use(const Bindings *bindings, InputCode input, int contexts) {
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (CONTROLS[control].contexts & contexts && is_bound(bindings, control, input))
            return true;
    return false;
}

bool bindings_shared_with_play(const Bindings *bindings, Control control) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const InputCode input = bindings->of[control][slot];
        if (input != NO_INPUT && is_in_use(bindings, input, IN_PLAY)) return true;
    }
    return false;
}

void bindings_bind(Bindings *bindings, Control control, int slot, InputCode input) {
    const InputCode old = bindings->of[control][slot];
    bindings->of[control][slot] = NO_INPUT;
    for (Control other = 0; input != NO_INPUT && other < CONTROL_COUNT; other++)
        for (int i = 0; i < SLOT_COUNT; i++)
            if (bindings->of[other][i] == input &&
                CONTROLS[other].contexts & CONTROLS[control].contexts)
                bindings->of[other][i] =
                    is_in_use(bindings, old, CONTROLS[other].contexts) ? NO_INPUT : old;
    bindings->of[control][slot] = input;
}

void bindings_give_free_default(Bindings *bindings, Control control, int slot) {
    InputCode chosen = CONTROLS[control].defaults[slot];
    bindings->of[control][slot] = NO_INPUT;
    const bool may_take_spare = slot == 0 || slot == FIRST_PAD_SLOT;
    for (int i = 0; may_take_spare && i < COUNT_OF(SPARE_INPUTS); i++)
        if (is_in_use(bindings, chosen, ALWAYS) && input_suits_slot(SPARE_INPUTS[i], slot))
            chosen = SPARE_INPUTS[i];
    if (!is_in_use(bindings, chosen, ALWAYS)) bindings->of[control][slot] = chosen;
}

/* A fixed input for one of these actions also works during a run, so it gives way to a control of
 * play that is bound to the same input. */
static bool acts_in_play(Action action) {
    return action == ACTION_PAUSE || (action >= ACTION_DEBUG_OVERLAY && action <= ACTION_RACE);
}

Action bindings_action(const Bindings *bindings, InputCode input) {
    if (input == NO_INPUT) return ACTION_NONE;
    if (input == MOUSE(LEFT)) return ACTION_CLICK;
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (CONTROLS[control].action && is_bound(bindings, control, input))
            return CONTROLS[control].action;
    for (int i = 0; i < COUNT_OF(FIXED); i++)
        if (FIXED[i].input == input &&
            !(acts_in_play(FIXED[i].action) && is_in_use(bindings, input, IN_PLAY)))
            return FIXED[i].action;
    if (is_bound(bindings, CONTROL_ABILITY, input)) return ACTION_ABILITY;
    return is_bound(bindings, CONTROL_FIRE, input) || is_bound(bindings, CONTROL_BOMB, input)
               ? ACTION_TRIGGER
               : ACTION_NONE;
}

static bool produces_action(const Bindings *bindings, InputCode input, Action action, bool on_pad) {
    return (input >= FIRST_BUTTON_INPUT) == on_pad && bindings_action(bindings, input) == action;
}

/* The search skips the directional controls, so that their prompts fall back to the arrows in
 * FIXED, which are easier to read than whatever is bound. */
InputCode bindings_input_for(const Bindings *bindings, Action action, bool on_pad) {
    for (Control control = CONTROL_FIRE; control < CONTROL_COUNT; control++)
        for (int slot = 0; CONTROLS[control].action == action && slot < SLOT_COUNT; slot++)
            if (produces_action(bindings, bindings->of[control][slot], action, on_pad))
                return bindings->of[control][slot];
    for (int i = 0; i < COUNT_OF(FIXED); i++)
        if (produces_action(bindings, FIXED[i].input, action, on_pad)) return FIXED[i].input;
    return NO_INPUT;
}

const char *control_id(Control control) {
    return CONTROLS[control].id;
}

const char *control_name(Control control) {
    return CONTROLS[control].name;
}
