#include "screens/parts/figures.h"

ShortString format_styled(const Ui *ui, double value, NumberStyle style) {
    switch (style) {
    case AS_PERCENT: return short_string("%.40s%%", format_rounded(value * 100).text);
    case AS_LESS: return format_styled(ui, -value, AS_MORE);
    case AS_MORE:
        return short_string("%s%.40s%%",
                            value > 0   ? "+"
                            : value < 0 ? "−"
                                        : "",
                            format_rounded(fabs(value) * 100).text);
    case AS_SECONDS: return say(ui, "{seconds}s", format_rounded(value).text);
    case AS_A_SECOND: return say(ui, "{amount}/s", format_rounded(value).text);
    case AS_DEGREES: return short_string("%.40s°", format_rounded(value).text);
    case AS_PLAIN: break;
    }
    return format_rounded(value);
}

Figure figure_of_number(const Ui *ui, Caption caption, Number number, const FormulaScope *scope,
                        double times) {
    Figure figure = {.label = short_string("%s", caption.text)};
    if (number.formula && !formula_has_present_value(number.formula, scope)) {
        figure.value = say(ui, "Varies");
        return figure;
    }
    figure.worth = number.formula ? formula_evaluate(number.formula, scope) : number.value * times;
    figure.value = format_styled(ui, figure.worth, caption.style);
    return figure;
}

Figure figure_of_bonus(const Glossary *glossary, const Bonus *bonus, int stat,
                       const FormulaScope *scope, double times) {
    const Caption caption = glossary->stats[stat];
    Figure figure = figure_of_number(
        glossary->ui, caption, (Number){bonus->of[stat], bonus->formulas[stat]}, scope, times);
    if (bonus->tag.key)
        figure.label = say(glossary->ui, "{stat} ({tag} weapons)", caption.text, bonus->tag.name);
    if (caption.style != AS_MORE && caption.style != AS_LESS && figure.worth > 0)
        figure.value = short_string("+%.100s", figure.value.text);
    return figure;
}

void figures_add(Figures *figures, Figure figure) {
    if (figures->count < MAX_FIGURES)
        figures->list[figures->count++] = figure;
    else
        figures->left_out++;
}

void figures_add_bonus(Figures *figures, const Glossary *glossary, const Bonus *bonus,
                       const FormulaScope *scope, double times) {
    for (int stat = 0; stat < glossary->stat_count; stat++)
        if (bonus_has_stat(bonus, stat))
            figures_add(figures, figure_of_bonus(glossary, bonus, stat, scope, times));
}
