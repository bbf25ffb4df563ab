#include "draw/typeset/compose.h"

#include "base/printable.h"

#define LENGTH(name, usual) font_get_length(HB_OT_MATH_CONSTANT_##name, usual)

/* Scripts are larger, and rules thicker, than on paper: they are read from the back of a room. */
static const double SCRIPT_SCALE = 0.72;
static const double SMALLEST_SCALE = 0.56;
static const double INNER_FRACTION_SCALE = 0.8;
static const double STRETCH = 1.2; /* of a sign, before its next size is taken */
static const double RULE = 0.052;

static const double THIN_SPACE = 3.0 / 18;
static const double MEDIUM_SPACE = 3.5 / 18;
static const double THICK_SPACE = 5.0 / 18;

enum {
    SQUARED = 0xb2,
    MIDDLE_DOT = 0xb7,
    PRIME = 0x2032,
    TRIPLE_PRIME = 0x2034,
    DOT_OPERATOR = 0x22c5,
    ROOT_SIGN = 0x221a
};

typedef struct {
    double scale;
    bool in_script, in_fraction;
} TypeSize;

static Box set(const Maths *maths, TypeSize setting);

static TypeSize shrink(TypeSize setting, double factor)
{
    setting.scale = fmax(setting.scale * factor, SMALLEST_SCALE);
    return setting;
}

static Box set_leaf(const Maths *leaf, TypeSize setting)
{
    const Face face = leaf->kind == MATHS_VARIABLE ? FACE_ITALIC
                      : leaf->kind == MATHS_VECTOR ? FACE_BOLD
                                                   : FACE_UPRIGHT;
    Box box = box_new();
    g_autofree char *text = printable_dup_line(leaf->text);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (character == SQUARED) { /* as in a unit; the maths font has no such character */
            const double small = shrink(setting, SCRIPT_SCALE).scale;
            box_add_glyph(&box, font_get_glyph('2', FACE_UPRIGHT, true),
                          vec2(box.width, -LENGTH(SUPERSCRIPT_SHIFT_UP, 0.36) * setting.scale),
                          vec2(small, small));
            continue;
        }
        /* The font's middle dot comes with wide margins of its own. */
        const Glyph *glyph = font_get_glyph(character == MIDDLE_DOT ? DOT_OPERATOR : character,
                                            face, setting.in_script);
        /* A text font's prime is small and raised already. */
        const bool raised =
            character >= PRIME && character <= TRIPLE_PRIME && setting.in_script && !glyph->thin;
        const double scale = raised ? setting.scale / SCRIPT_SCALE : setting.scale;
        box_add_glyph(&box, glyph, vec2(box.width, raised ? -glyph->descent * scale : 0),
                      vec2(scale, scale));
        box.overhang = face == FACE_ITALIC ? glyph->overhang * setting.scale : 0;
    }
    box.width += box.overhang;
    return box;
}

static MathsKind kind_at_edge(const Maths *maths, bool right)
{
    while (maths_child_count(maths) > 0 &&
           (maths->kind == MATHS_ROW || (maths->kind == MATHS_SCRIPTS && !right))) {
        maths = maths_child(maths, right ? maths_child_count(maths) - 1 : 0);
    }
    return maths->kind;
}

double compose_space(const Maths *left, const Maths *right)
{
    const MathsKind a = kind_at_edge(left, true);
    const MathsKind b = kind_at_edge(right, false);
    if (a == MATHS_GAP || b == MATHS_GAP) {
        return 0.5;
    }
    if (a == MATHS_RELATION || b == MATHS_RELATION || b == MATHS_UNIT) {
        return THICK_SPACE;
    }
    if (a == MATHS_OPERATOR || b == MATHS_OPERATOR || a == MATHS_PUNCTUATION) {
        return MEDIUM_SPACE;
    }
    if ((a == MATHS_FUNCTION && b != MATHS_BRACKETS) ||
        (b == MATHS_FUNCTION && a != MATHS_UPRIGHT)) {
        return THIN_SPACE;
    }
    return 0;
}

static Box set_row(const Maths *row, TypeSize setting)
{
    const double spacing = setting.in_script ? setting.scale / 4 : setting.scale;
    Box box = box_new();
    for (guint i = 0; i < maths_child_count(row); i++) {
        const Maths *child = maths_child(row, i);
        g_auto(Box) part = set(child, setting);
        box_append(&box, &part,
                   i > 0 ? spacing * compose_space(maths_child(row, i - 1), child) : 0);
    }
    return box;
}

static Box stack(Box above, Box below, bool compact, double em)
{
    const double axis = LENGTH(AXIS_HEIGHT, 0.28) * em;
    const double clearance = (RULE / 2 + (compact ? 0.09 : 0.13)) * em;
    const double up = compact ? LENGTH(FRACTION_NUMERATOR_SHIFT_UP, 0.4)
                              : LENGTH(FRACTION_NUMERATOR_DISPLAY_STYLE_SHIFT_UP, 0.68);
    const double down = compact ? LENGTH(FRACTION_DENOMINATOR_SHIFT_DOWN, 0.35)
                                : LENGTH(FRACTION_DENOMINATOR_DISPLAY_STYLE_SHIFT_DOWN, 0.68);
    const double margin = FRACTION_MARGINS / 3 * em;
    const double width = fmax(above.width, below.width) + 3 * margin;

    Box box = box_new();
    box_add(&box, &above,
            vec2((width - above.width) / 2, -fmax(up * em, axis + clearance + above.descent)));
    box_add_rule(&box, (Rect){margin, -axis - RULE * em / 2, width - 2 * margin, RULE * em});
    box_add(&box, &below,
            vec2((width - below.width) / 2, fmax(down * em, below.ascent + clearance - axis)));
    box.width = width;
    return box;
}

Box compose_fraction(const Box *above, const Box *below)
{
    return stack(*above, *below, false, 1);
}

static Box set_stacked(const Maths *numerator, const Maths *denominator, bool compact,
                       TypeSize setting)
{
    TypeSize inner = compact ? shrink(setting, INNER_FRACTION_SCALE) : setting;
    inner.in_fraction = true;
    g_auto(Box) above = set(numerator, inner);
    g_auto(Box) below = set(denominator, inner);
    return stack(above, below, compact, setting.scale);
}

/* The font's own ½ is slanted, and too small to read. */
static Box set_half(TypeSize setting)
{
    g_autoptr(Maths) one = maths_leaf(MATHS_NUMBER, "1");
    g_autoptr(Maths) two = maths_leaf(MATHS_NUMBER, "2");
    return set_stacked(one, two, true, setting);
}

static Box set_scripts(const Maths *scripts, TypeSize setting)
{
    const Maths *base = maths_child(scripts, 0);
    const Maths *subscript = maths_child(scripts, 1);
    const Maths *superscript = maths_child(scripts, 2);
    TypeSize inner = shrink(setting, SCRIPT_SCALE);
    inner.in_script = true;
    Box box = set(base, setting);
    g_auto(Box) below = subscript != NULL ? set(subscript, inner) : box_new();
    g_auto(Box) above = superscript != NULL ? set(superscript, inner) : box_new();

    const double em = setting.scale;
    double down = LENGTH(SUBSCRIPT_SHIFT_DOWN, 0.24) * em;
    double up = LENGTH(SUPERSCRIPT_SHIFT_UP, 0.36) * em;
    if (base->children != NULL) {
        down = fmax(down, box.descent);
        up = fmax(up, box.ascent - LENGTH(SUPERSCRIPT_BASELINE_DROP_MAX, 0.25) * 1.4 * em);
    }
    if (subscript != NULL && superscript != NULL) {
        /* Only the superscript gives way, so that the subscripts of v₁ and v₁′ stay level. */
        up = fmax(up, below.ascent - down + above.descent + 0.12 * em);
    }
    const double end = box.width;
    if (subscript != NULL) {
        box_add(&box, &below, vec2(end - box.overhang, down));
    }
    if (superscript != NULL) {
        box_add(&box, &above, vec2(end, -up));
    }
    box.width += LENGTH(SPACE_AFTER_SCRIPT, 0.05) * em;
    box.overhang = 0;
    return box;
}

/* The size of a sign that is at least `height` tall when stretched by `*scale`. */
static const Glyph *find_tall(gunichar sign, double height, double em, Vec2 *scale)
{
    const Glyph *glyph = font_get_glyph(sign, FACE_UPRIGHT, false);
    while (glyph->taller != NULL && (glyph->ascent + glyph->descent) * em * STRETCH < height) {
        glyph = glyph->taller;
    }
    *scale = vec2(em, fmax(em, height / (glyph->ascent + glyph->descent)));
    return glyph;
}

static Box set_root(const Maths *root, TypeSize setting)
{
    g_auto(Box) radicand = set(maths_child(root, 0), setting);
    const double em = setting.scale;
    const double needed = radicand.ascent + radicand.descent + (RULE + 0.12) * em;
    Vec2 scale;
    const Glyph *sign = find_tall(ROOT_SIGN, needed, em, &scale);
    const double spare = (sign->ascent + sign->descent) * scale.y - needed;
    const double top = radicand.descent - needed - spare / 2;

    Box box = box_new();
    box_add_glyph(&box, sign, vec2(0, top + sign->ascent * scale.y), scale);
    const double start = box.width;
    box_add_rule(
        &box, (Rect){start - 0.02 * em, top - 0.006 * em, radicand.width + 0.08 * em, RULE * em});
    box_add(&box, &radicand, vec2(start, 0));
    box.width += 0.06 * em;
    return box;
}

static void append_fence(Box *box, gunichar sign, const Box *content, double em)
{
    const double axis = LENGTH(AXIS_HEIGHT, 0.28) * em;
    const double reach = fmax(content->ascent - axis, content->descent + axis);
    /* A fence may fall a little short, or every script would make it grow. */
    Vec2 scale;
    const Glyph *glyph = find_tall(sign, 2 * reach - 0.32 * em, em, &scale);
    const double middle = (glyph->ascent - glyph->descent) / 2 * scale.y;
    box_add_glyph(box, glyph, vec2(box->width, middle - axis), scale);
}

static Box set_fenced(const Maths *maths, gunichar opening, gunichar closing, TypeSize setting)
{
    g_auto(Box) content = set(maths_child(maths, 0), setting);
    Box box = box_new();
    append_fence(&box, opening, &content, setting.scale);
    box_add(&box, &content, vec2(box.width, 0));
    append_fence(&box, closing, &content, setting.scale);
    return box;
}

static Box set_untagged(const Maths *maths, TypeSize setting)
{
    switch (maths->kind) {
    case MATHS_ROW:
        return set_row(maths, setting);
    case MATHS_FRACTION:
        return set_stacked(maths_child(maths, 0), maths_child(maths, 1),
                           setting.in_fraction || setting.in_script, setting);
    case MATHS_SCRIPTS:
        return set_scripts(maths, setting);
    case MATHS_ROOT:
        return set_root(maths, setting);
    case MATHS_BRACKETS:
        return set_fenced(maths, '(', ')', setting);
    case MATHS_BARS:
        return set_fenced(maths, '|', '|', setting);
    case MATHS_GAP:
        return box_new();
    default:
        return g_str_equal(maths->text, "½") ? set_half(setting) : set_leaf(maths, setting);
    }
}

static Box set(const Maths *maths, TypeSize setting)
{
    Box box = set_untagged(maths, setting);
    if (maths->quantity.kind != QUANTITY_NONE || maths->marked) {
        box_tag(&box, maths->quantity, maths->marked, setting.scale);
    }
    return box;
}

Box compose(const Maths *maths, double scale)
{
    g_auto(Box) scaled = set(maths, (TypeSize){.scale = scale});
    Box box = box_new();
    box_add(&box, &scaled, vec2(0, (scale - 1) * LENGTH(AXIS_HEIGHT, 0.28)));
    return box;
}
