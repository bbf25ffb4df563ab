#include "draw/diagram/body-labels.h"

static bool has_letter(const Maths *maths)
{
    bool found = maths != NULL && maths->kind == MATHS_VARIABLE;
    for (guint i = 0; maths != NULL && i < maths_child_count(maths); i++) {
        found |= has_letter(maths_child(maths, i));
    }
    return found;
}

/* Letters are typeset, so that 3m is not read as a length. */
Label *body_new_mass_label(const DiagramBody *body, double size, const Appearance *appearance)
{
    g_autoptr(Maths) mass = diagram_fact_to_maths(&body->mass, true);
    g_autofree char *text = maths_to_text(mass);
    return has_letter(mass)
               ? label_new_maths(mass, NOTE_TYPE * size)
               : label_new_text(text, size, true, appearance_ball_colour(appearance, body->ball));
}

Label *body_new_inside_label(const DiagramBody *body, double radius, const Appearance *appearance,
                             InsideLabel *holds)
{
    static const double sizes[] = {1.15, 1, 0.88};
    const Colour colour = appearance_ball_colour(appearance, body->ball);
    const bool is_initial = body->name != NULL && g_utf8_strlen(body->name, -1) == 1;
    g_autofree char *number = g_strdup_printf("%u", body->ball + 1);
    for (int choice = 0; choice < 2; choice++) {
        *holds = choice == 0 && !is_initial ? INSIDE_MASS : INSIDE_NAME;
        for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
            const double size = sizes[i] * appearance->text_size;
            g_autoptr(Label) label =
                *holds == INSIDE_MASS
                    ? body_new_mass_label(body, size, appearance)
                    : label_new_text(body->name != NULL ? body->name : number, size, true, colour);
            if (vec2_length(label_get_size(label)) < 1.9 * radius) {
                return g_steal_pointer(&label);
            }
        }
    }
    *holds = INSIDE_NOTHING;
    return NULL;
}
