#include "export/blocks/block.h"

static Block *add_bar(const Column *column, double height, BlockPlace place, bool keep)
{
    Block *block = column_add_rule(column, 1);
    block->rect.height = height;
    block->place = place;
    block->keep = keep;
    return block;
}

static Column column_new(GArray *blocks)
{
    const Appearance appearance = {.palette = palette_get(false, false), .text_size = 10};
    return (Column){.blocks = blocks, .width = 300, .appearance = appearance};
}

static void test_lines_run_beside_a_figure(void)
{
    g_autoptr(GArray) blocks = blocks_new();
    const Column column = column_new(blocks);
    add_bar(&column, 100, PLACE_BELOW, false);
    add_bar(&column, 20, PLACE_BESIDE, false)->space = 0;
    add_bar(&column, 20, PLACE_BELOW, false);
    add_bar(&column, 5, PLACE_BELOW_ALL, false);
    g_assert_cmpfloat(blocks_stack(blocks, INFINITY), ==, 115);
    const double tops[] = {0, 0, 30, 110};
    for (guint i = 0; i < blocks->len; i++) {
        g_assert_cmpfloat(g_array_index(blocks, Block, i).rect.y, ==, tops[i]);
    }
}

static void test_pages_hold_their_blocks(void)
{
    enum { PAGE_HEIGHT = 400 };
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GArray) blocks = blocks_new();
    const Column column = column_new(blocks);
    for (int i = 0; i < 2000; i++) {
        const bool keep = i % 4 != 0 && g_rand_boolean(dice);
        const BlockPlace place = !keep && i % 50 == 0 ? PLACE_NEW_PAGE : PLACE_BELOW;
        add_bar(&column, g_rand_double_range(dice, 5, 80), place, keep);
    }
    blocks_stack(blocks, PAGE_HEIGHT);
    for (guint i = 1; i < blocks->len; i++) {
        const Block *before = &g_array_index(blocks, Block, i - 1);
        const Block *block = before + 1;
        const bool turned = block->page != before->page;
        g_assert_cmpfloat(block->rect.y + block->rect.height, <=, PAGE_HEIGHT);
        g_assert_cmpuint(block->page, ==, before->page + turned);
        g_assert_cmpfloat(block->rect.y, ==,
                          turned ? 0 : before->rect.y + before->rect.height + 10);
        g_assert_false(block->keep && turned);
        g_assert_true(block->place != PLACE_NEW_PAGE || turned);
    }
}

static void test_endless_heading_is_cut_short(void)
{
    g_autoptr(GArray) blocks = blocks_new();
    const Column column = column_new(blocks);
    g_autofree char *title = g_strnfill(5000, 'x');
    g_assert_cmpfloat(column_add_heading(&column, title, 1, 0)->rect.height, <, 60);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/blocks/lines-run-beside-a-figure", test_lines_run_beside_a_figure);
    g_test_add_func("/blocks/pages-hold-their-blocks", test_pages_hold_their_blocks);
    g_test_add_func("/blocks/endless-heading", test_endless_heading_is_cut_short);
    return g_test_run();
}
