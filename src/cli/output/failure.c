#include "cli/output/failure.h"

#include "base/printable.h"

#include <stdio.h>

static GQuark failure_quark(void)
{
    return g_quark_from_static_string("carom-cli-failure");
}

bool fail(GError **error, Failure failure, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(failure_quark(), (int)failure, format, values));
    va_end(values);
    return false;
}

bool fail_at(GError **error, const char *place)
{
    g_prefix_error(error, "%s: ", place);
    return false;
}

void failure_classify(GError **error, Failure failure)
{
    (*error)->domain = failure_quark();
    (*error)->code = (int)failure;
}

int failure_report(const GError *error)
{
    g_autofree char *line = printable_dup_line(error->message);
    fprintf(stderr, "carom-cli: %s\n", line);
    return error->domain == failure_quark() ? error->code : FAILURE_INPUT;
}
