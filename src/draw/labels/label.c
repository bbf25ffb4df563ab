#include "draw/labels/label.h"

#include "draw/pen.h"
#include "draw/typeset/text.h"
#include "draw/typeset/typeset.h"

#define MAX_TEXT_EMS 20

struct Label {
    Typeset *maths;    /* one of these two */
    PangoLayout *text; /* is NULL */
    Colour colour;
    Vec2 size;
};

Label *label_new_text(const char *text, double size, bool bold, Colour colour)
{
    Label *label = g_new0(Label, 1);
    label->text = text_new(text, size, bold, INFINITY);
    pango_layout_set_single_paragraph_mode(label->text, TRUE);
    if (text_get_size(label->text).x > MAX_TEXT_EMS * size) {
        text_set_width(label->text, MAX_TEXT_EMS * size);
        pango_layout_set_ellipsize(label->text, PANGO_ELLIPSIZE_MIDDLE);
    }
    label->colour = colour;
    label->size = text_get_size(label->text);
    return label;
}

Label *label_new_paragraph(const char *text, double size, bool bold, Colour colour, double width)
{
    Label *label = g_new(Label, 1);
    *label = (Label){.text = text_new(text, size, bold, width), .colour = colour};
    label->size = text_get_size(label->text);
    return label;
}

Label *label_new_maths(const Maths *maths, double size)
{
    Label *label = g_new0(Label, 1);
    label->maths = typeset_new(maths, size, INFINITY, 0);
    const TypesetExtents extents = typeset_get_extents(label->maths);
    label->size = vec2(extents.width, extents.height);
    return label;
}

void label_free(Label *label)
{
    g_clear_pointer(&label->maths, typeset_free);
    g_clear_object(&label->text);
    g_free(label);
}

Vec2 label_get_size(const Label *label)
{
    return label->size;
}

static void draw_patch(cairo_t *cr, Rect box, const Appearance *appearance)
{
    const Pen frame = pen_new(appearance->palette->faint_ink, 1, appearance);
    path_rounded_rect(cr, (Rect){box.x - 3, box.y - 1, box.width + 6, box.height + 2}, 4);
    pen_fill(cr, &frame, appearance->palette->highlight, 1);
}

static void draw_in_full(cairo_t *cr, const Label *label, Rect box, Backing backing,
                         const Appearance *appearance)
{
    const Vec2 corner = rect_corner(box);
    if (backing == BACKING_PATCH) {
        draw_patch(cr, box, appearance);
    } else if (backing == BACKING_HALO && label->maths != NULL) {
        typeset_draw_halo(cr, label->maths, corner, appearance);
    } else if (backing == BACKING_HALO) {
        text_draw_halo(cr, label->text, corner, appearance);
    }
    Appearance backed = *appearance;
    backed.on_patch = backing == BACKING_PATCH;
    if (label->maths != NULL) {
        typeset_draw(cr, label->maths, corner, &backed);
    } else {
        text_draw(cr, label->text, corner,
                  backed.on_patch ? appearance_on_highlight(appearance, label->colour)
                                  : label->colour);
    }
}

void label_draw(cairo_t *cr, const Label *label, Vec2 centre, double fade, Backing backing,
                const Appearance *appearance)
{
    const Rect box = rect_around(centre, label->size);
    if (fade >= 1 || !rect_overlaps(box, path_get_view(cr))) {
        return;
    }
    cairo_save(cr);
    if (fade > 0) {
        path_rect(cr, rect_inset(box, -appearance->text_size));
        cairo_clip(cr);
        cairo_push_group(cr);
    }
    draw_in_full(cr, label, box, backing, appearance);
    if (fade > 0) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, 1 - fade);
    }
    cairo_restore(cr);
}

Rect label_write(cairo_t *cr, const char *text, Vec2 point, Vec2 align, Colour colour,
                 const Appearance *appearance)
{
    Label *label = label_new_text(text, CAPTION_SCALE * appearance->text_size, false, colour);
    const Vec2 size = label->size;
    const Rect box = {point.x - align.x * size.x, point.y - align.y * size.y, size.x, size.y};
    label_draw(cr, label, rect_centre(box), 0, BACKING_NONE, appearance);
    label_free(label);
    return box;
}

char *label_dup_fitted(const char *text, double size, bool bold, double width)
{
    char *fitted = g_strdup(text);
    for (glong kept = g_utf8_strlen(text, -1); kept > 1;) {
        Label *label = label_new_text(fitted, size, bold, (Colour){0});
        const double share = width / label_get_size(label).x;
        label_free(label);
        if (share >= 1) {
            break;
        }
        kept = (glong)fmax(1, share * (double)kept);
        g_autofree char *start = g_utf8_substring(text, 0, kept);
        g_free(fitted);
        fitted = g_strconcat(g_strchomp(start), "…", NULL);
    }
    return fitted;
}
