#include "steps/centre.h"

#include "working/outline.h"

#include <glib/gi18n.h>

void working_add_centre(Working *working)
{
    WorkingBuilder *builder = working->builder;
    outline_section(builder, "%s", _("The centre of mass moves on unchanged"));
    builder_derive(builder, "vcm = p/(m1 + m2)");
    builder_derive(builder, "vcm' = p'/(m1 + m2)");
}
