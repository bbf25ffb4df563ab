#include "draw/labels/label.h"
#include "draw/measure/trial-parts.h"

Rect chart_get_field(Rect area, const Appearance *appearance)
{
    const double em = appearance->text_size;
    return (Rect){area.x + 3.2 * em, area.y + 1.7 * em, fmax(1, area.width - 4 * em),
                  fmax(1, area.height - 4.3 * em)};
}

Vec2 chart_to_page(const Chart *chart, double x, double y)
{
    const double across = axis_to_share(&chart->x, x), up = axis_to_share(&chart->y, y);
    return vec2(chart->field.x + chart->field.width * CLAMP(across, -100, 100),
                chart->field.y + chart->field.height * (1 - CLAMP(up, -100, 100)));
}

void chart_draw(cairo_t *cr, const Chart *chart, const char *x_title, const char *y_title,
                const Appearance *appearance)
{
    const Colour faint = appearance->palette->faint_ink;
    const double em = appearance->text_size;
    const Vec2 near = rect_corner(chart->field), far = rect_far_corner(chart->field);
    const Pen axis = {faint, .width = 1}, rule = {faint, .width = 1, .fade = 0.85};
    for (int i = 0; i < chart->y.tick_count; i++) {
        const double y = floor(chart_to_page(chart, 0, chart->y.ticks[i].value).y) + 0.5;
        pen_line(cr, &rule, vec2(near.x, y), vec2(far.x, y));
        if (i % 2 == 0 || chart->field.height > 1.3 * em * chart->y.tick_count) {
            label_write(cr, chart->y.ticks[i].text, vec2(near.x - 0.4 * em, y), vec2(1, 0.5), faint,
                        appearance);
        }
    }
    for (int i = 0; i < chart->x.tick_count; i++) {
        const double x = floor(chart_to_page(chart, chart->x.ticks[i].value, 0).x) + 0.5;
        pen_line(cr, &axis, vec2(x, far.y), vec2(x, far.y + em / 4));
        if (i % 2 == 0 || chart->field.width > 3 * em * chart->x.tick_count) {
            label_write(cr, chart->x.ticks[i].text, vec2(x, far.y + em / 4), vec2(0.5, 0), faint,
                        appearance);
        }
    }
    pen_line(cr, &axis, near, vec2(near.x, far.y));
    pen_line(cr, &axis, vec2(near.x, far.y), far);
    label_write(cr, y_title, vec2(near.x - 2.6 * em, near.y - 0.5 * em), vec2(0, 1), faint,
                appearance);
    label_write(cr, x_title, vec2(far.x, far.y + 2.6 * em), vec2(1, 1), faint, appearance);
}

Captions captions_new(Rect area, const Appearance *appearance)
{
    return (Captions){placer_new(area, appearance->text_size),
                      g_ptr_array_new_with_free_func((GDestroyNotify)label_free),
                      g_array_new(FALSE, FALSE, sizeof(Placement)), appearance};
}

void captions_add(Captions *captions, char *text, Colour colour, Vec2 from, Vec2 to)
{
    Label *label =
        label_new_text(text, CAPTION_SCALE * captions->appearance->text_size, true, colour);
    const Placement place = {.size = label_get_size(label), .from = from, .to = to, .share = 0.5};
    g_ptr_array_add(captions->labels, label);
    g_array_append_val(captions->places, place);
    g_free(text);
}

void captions_finish(Captions *captions, cairo_t *cr)
{
    Placement *places = (Placement *)(void *)captions->places->data;
    placer_place(captions->placer, places, captions->places->len);
    for (guint i = 0; i < captions->places->len; i++) {
        if (places[i].cost < CLASH_LABEL) {
            label_draw(cr, captions->labels->pdata[i], rect_centre(places[i].box), 0, BACKING_HALO,
                       captions->appearance);
        }
    }
    placer_free(captions->placer);
    g_ptr_array_unref(captions->labels);
    g_array_unref(captions->places);
}

char *trial_dup_speed_text(Estimate velocity, Style style)
{
    g_autofree char *number = estimate_dup_value_text(velocity, style);
    return g_strconcat(number, " m/s", NULL);
}
