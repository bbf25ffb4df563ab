/* The one-dimensional law, in the form that a teacher would write for these numbers. */
#include "steps/methods.h"

typedef const char *const Formulas[2];

static Formulas ELASTIC = {
    "v1*' = ((m1 - m2) v1* + 2 m2 v2*)/(m1 + m2)",
    "v2*' = ((m2 - m1) v2* + 2 m1 v1*)/(m1 + m2)",
};
static Formulas ELASTIC_FIRST_STILL = {
    "v1*' = 2 m2/(m1 + m2) v2*",
    "v2*' = (m2 - m1)/(m1 + m2) v2*",
};
static Formulas ELASTIC_SECOND_STILL = {
    "v1*' = (m1 - m2)/(m1 + m2) v1*",
    "v2*' = 2 m1/(m1 + m2) v1*",
};
static Formulas ELASTIC_EQUAL_MASSES = {
    "v1*' = v2*",
    "v2*' = v1*",
};
static Formulas GENERAL = {
    "v1*' = ((m1 - e m2) v1* + (1 + e) m2 v2*)/(m1 + m2)",
    "v2*' = ((m2 - e m1) v2* + (1 + e) m1 v1*)/(m1 + m2)",
};
static Formulas FIRST_STILL = {
    "v1*' = (1 + e) m2/(m1 + m2) v2*",
    "v2*' = (m2 - e m1)/(m1 + m2) v2*",
};
static Formulas SECOND_STILL = {
    "v1*' = (m1 - e m2)/(m1 + m2) v1*",
    "v2*' = (1 + e) m1/(m1 + m2) v1*",
};
static Formulas EQUAL_MASSES = {
    "v1*' = ((1 - e) v1* + (1 + e) v2*)/2",
    "v2*' = ((1 - e) v2* + (1 + e) v1*)/2",
};
static Formulas DEAD = {
    "v1*' = (m1 v1* + m2 v2*)/(m1 + m2)",
    "v2*' = v1*'",
};

LawForm law_get_form(const WorkingBuilder *builder)
{
    const double e = builder_value(builder, "e");
    LawForm form = {
        .wall = builder->scope.collision->ball_count == 1, .elastic = e == 1, .inelastic = e == 0};
    if (!form.wall) {
        form.equal_masses = builder_value(builder, "m1") == builder_value(builder, "m2");
        form.still[0] = builder_is_zero(builder, "v1*");
        form.still[1] = builder_is_zero(builder, "v2*");
    }
    return form;
}

static const char *const *choose(LawForm form)
{
    if (form.inelastic) {
        return DEAD;
    }
    if (form.elastic && form.equal_masses) {
        return ELASTIC_EQUAL_MASSES;
    }
    if (form.still[1]) {
        return form.elastic ? ELASTIC_SECOND_STILL : SECOND_STILL;
    }
    if (form.still[0]) {
        return form.elastic ? ELASTIC_FIRST_STILL : FIRST_STILL;
    }
    if (form.equal_masses) {
        return EQUAL_MASSES;
    }
    return form.elastic ? ELASTIC : GENERAL;
}

bool law_is_long(LawForm form)
{
    return !form.wall && (choose(form) == ELASTIC || choose(form) == GENERAL);
}

void law_apply(WorkingBuilder *builder, LawForm form)
{
    if (form.wall) {
        builder_derive(builder, form.elastic     ? "v1*' = -v1*"
                                : form.inelastic ? "v1*' = 0"
                                                 : "v1*' = -e v1*");
    } else {
        builder_derive(builder, choose(form)[builder->scope.in_hand]);
    }
}

bool law_barely_moves(const WorkingBuilder *builder)
{
    return builder->scope.collision->ball_count == 2 &&
           builder_value(builder, "1 - m#/(m1 + m2)") < TOO_FINE;
}

void law_add_change(WorkingBuilder *builder, const char *closing)
{
    const bool first = builder->scope.in_hand == 0;
    g_autofree char *equation =
        g_strdup_printf("v#' = v# %c %s m%d/(m1 + m2) %s", first ? '-' : '+',
                        builder_value(builder, "e") == 1 ? "2" : "(1 + e)", first ? 2 : 1, closing);
    builder_derive(builder, equation);
}
