#include "export/blocks/block.h"

#include "base/printable.h"

enum { MAX_HEADING_LINES = 3 };

static const double FIGURE_TEXT_SCALE = 0.8;
static const double RULE_WIDTH = 1.0 / 16; /* in ems */

static void clear_block(gpointer data)
{
    Block *block = data;
    g_clear_object(&block->text);
    typeset_free(block->maths);
    g_free(block->figure);
    g_clear_pointer(&block->plot, plot_unref);
}

GArray *blocks_new(void)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(blocks, clear_block);
    return blocks;
}

static Block *add(const Column *column, Block block, Vec2 size, double space)
{
    block.rect = (Rect){column->x, 0, size.x, size.y};
    block.space = space * column->appearance.text_size;
    block.appearance = column->appearance;
    g_array_append_val(column->blocks, block);
    return &g_array_index(column->blocks, Block, column->blocks->len - 1);
}

Block *column_add_text(const Column *column, PangoLayout *text, Colour colour, double space)
{
    return add(column, (Block){.text = text, .colour = colour}, text_get_size(text), space);
}

Block *column_add_prose(const Column *column, const char *prose, double space)
{
    return column_add_text(column, text_new_prose(prose, &column->appearance, column->width),
                           column->appearance.palette->ink, space);
}

void column_add_words(const Column *column, const char *words, Colour colour, double space,
                      BlockPlace place)
{
    const double size = column->appearance.text_size;
    g_autofree char *printable = printable_dup_lines(words);
    g_autoptr(PangoLayout) whole = text_new("", size, false, column->width);
    pango_layout_set_text(whole, printable, -1); /* with its paragraphs */
    const GSList *lines = pango_layout_get_lines_readonly(whole);
    for (const GSList *link = lines; link != NULL; link = link->next) {
        const PangoLayoutLine *line = link->data;
        g_autofree char *text =
            g_strndup(pango_layout_get_text(whole) + line->start_index, (gsize)line->length);
        Block *block = column_add_text(column, text_new(text, size, false, INFINITY), colour,
                                       link == lines ? space : 0);
        block->place = place;
        block->keep = link == lines;
    }
}

Block *column_add_heading(const Column *column, const char *text, double scale, double space)
{
    PangoLayout *layout = text_new(text, scale * column->appearance.text_size, true, column->width);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    text_set_height(layout, 1.5 * MAX_HEADING_LINES * scale * column->appearance.text_size);
    return column_add_text(column, layout, column->appearance.palette->ink, space);
}

Block *column_add_maths(const Column *column, Typeset *maths, double space)
{
    const TypesetExtents extents = typeset_get_extents(maths);
    return add(column, (Block){.maths = maths}, vec2(extents.width, extents.height), space);
}

Block *column_add_plot(const Column *column, Plot *plot, double height, double space)
{
    return add(column, (Block){.plot = plot}, vec2(column->width, height), space);
}

static Colour rule_colour(const Palette *palette)
{
    return colour_mix(palette->paper, palette->ink, 0.22);
}

Block *column_add_rule(const Column *column, double space)
{
    return add(column, (Block){.colour = rule_colour(column->appearance.palette)},
               vec2(column->width, RULE_WIDTH * column->appearance.text_size), space);
}

Column column_add_figure(const Column *column, const Picture *picture, FigurePainter paint,
                         Vec2 size)
{
    const double em = column->appearance.text_size;
    Column left = *column;
    left.appearance.text_size = FIGURE_TEXT_SCALE * em;
    const Block figure = {.place = PLACE_BELOW_ALL,
                          .keep = true,
                          .figure = g_memdup2(picture, sizeof *picture),
                          .paint = paint,
                          .colour = rule_colour(column->appearance.palette)};
    add(&left, figure, size, 1);

    Column right = *column;
    right.x += size.x + 1.5 * em;
    right.width -= size.x + 1.5 * em;
    /* An empty block for the next to go below, which takes up that one's space. */
    add(&right, (Block){.place = PLACE_BESIDE}, vec2(0, 0), -PARAGRAPH_SPACE);
    return right;
}

typedef struct {
    guint page;
    Rect previous;
    double floor; /* 0 on an empty page */
} Stack;

/* Places the block at `first` and those kept with it, and returns the index of the next. */
static guint stack_group(GArray *blocks, guint first, Stack *stack)
{
    guint i = first;
    do {
        Block *block = &g_array_index(blocks, Block, i);
        const double above = block->place == PLACE_BELOW
                                 ? stack->previous.y + stack->previous.height
                             : block->place == PLACE_BESIDE ? stack->previous.y
                                                            : stack->floor;
        block->page = stack->page;
        block->rect.y = stack->floor > 0 ? above + block->space : 0;
        stack->previous = block->rect;
        stack->floor = fmax(stack->floor, block->rect.y + block->rect.height);
        i++;
    } while (i < blocks->len && (g_array_index(blocks, Block, i).keep ||
                                 g_array_index(blocks, Block, i).place == PLACE_BESIDE));
    return i;
}

double blocks_stack_under(GArray *blocks, double page_height, double head_height, guint headed)
{
    Stack stack = {0};
    for (guint first = 0, next = 0; first < blocks->len; first = next) {
        const bool page_is_used = stack.floor > 0;
        next = stack_group(blocks, first, &stack);
        const double room = page_height - (stack.page < headed ? head_height : 0);
        if (page_is_used &&
            (stack.floor > room || g_array_index(blocks, Block, first).place == PLACE_NEW_PAGE)) {
            stack = (Stack){.page = stack.page + 1};
            stack_group(blocks, first, &stack);
        }
    }
    return stack.floor;
}

double blocks_stack(GArray *blocks, double page_height)
{
    return blocks_stack_under(blocks, page_height, 0, 0);
}

static void draw_figure(cairo_t *cr, const Block *block, Vec2 corner)
{
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_rectangle(cr, 0, 0, block->rect.width, block->rect.height);
    cairo_clip(cr);
    block->paint(cr, block->figure, (Rect){0, 0, block->rect.width, block->rect.height},
                 &block->appearance);
    cairo_rectangle(cr, 0, 0, block->rect.width, block->rect.height);
    colour_use(cr, block->colour, 1);
    cairo_set_line_width(cr, 2 * RULE_WIDTH * block->appearance.text_size);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void blocks_draw(cairo_t *cr, const GArray *blocks, guint page, Vec2 corner)
{
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = &g_array_index(blocks, Block, i);
        if (block->page != page) {
            continue;
        }
        const Vec2 at = vec2_add(corner, vec2(block->rect.x, block->rect.y));
        if (block->text != NULL) {
            text_draw(cr, block->text, at, block->colour);
        } else if (block->maths != NULL) {
            typeset_draw(cr, block->maths, at, &block->appearance);
        } else if (block->figure != NULL) {
            draw_figure(cr, block, at);
        } else if (block->plot != NULL) {
            plot_draw(cr, block->plot, (Rect){at.x, at.y, block->rect.width, block->rect.height},
                      &block->appearance);
        } else {
            colour_use(cr, block->colour, 1);
            cairo_rectangle(cr, at.x, at.y, block->rect.width, block->rect.height);
            cairo_fill(cr);
        }
    }
}
