#include "problem/solver/premises.h"

#include "problem/stages.h"

/* Directions that differ by less than this, in radians, lie on one line. */
#define STRAY 1e-12

typedef struct {
    Vec2 line;         /* zero until something has a direction */
    bool is_in_plane;  /* things have several */
    bool starts_level; /* a single value is given at the start, which lies along x */
    bool has_single;   /* at any time */
    bool has_gravity, has_normal;
    bool asks_start; /* a velocity at the start is "?" as a whole */
} Directions;

static void add_direction(Directions *directions, Vec2 way)
{
    if (!isfinite(way.x + way.y)) {
        directions->is_in_plane = true;
    } else if (vec2_length(way) > 0) {
        way = vec2_unit(way.x > 0 || (way.x == 0 && way.y > 0) ? way : vec2_scale(way, -1));
        directions->is_in_plane |= fabs(vec2_cross(way, directions->line)) > STRAY;
        directions->line = vec2(way.x + 0.0, way.y + 0.0);
    }
}

static void add_cell(Directions *directions, QuantityId id, const Cell *cell)
{
    const double first = formula_get_number(cell->part[0]),
                 second = formula_get_number(cell->part[1]);
    const bool is_motion = id.kind == QUANTITY_VELOCITY || id.kind == QUANTITY_MOMENTUM;
    directions->has_normal |= id.kind == QUANTITY_NORMAL;
    directions->asks_start |=
        is_motion && id.stage == 0 && cell->part[0] == NULL && cell->part[1] == NULL;
    if (cell->form == CELL_COMPONENTS) {
        add_direction(directions, second == 0  ? vec2(first != 0, 0)
                                  : first == 0 ? vec2(0, 1)
                                               : vec2(first, second));
    } else if (cell->form == CELL_POLAR && cell->part[1] != NULL && first != 0) {
        add_direction(directions, isnan(second) ? vec2(NAN, 0) : vec2_polar(1, second));
    } else if (id.kind == QUANTITY_NORMAL && cell->part[0] != NULL) {
        add_direction(directions, isnan(first) ? vec2(NAN, 0) : vec2_polar(1, first));
    } else if (id.kind == QUANTITY_NORMAL) {
        directions->is_in_plane = true;
    } else if (cell->form == CELL_SINGLE && cell->part[0] != NULL && first != 0 &&
               (is_motion || cell->has_sign)) {
        directions->has_single = true;
        directions->starts_level |= id.stage == 0;
    }
}

static Directions find_directions(const Givens *givens)
{
    const Problem *problem = givens->problem;
    Directions directions = {0};
    for (guint i = 0; i < problem->facts->len; i++) {
        const QuantityId id = g_array_index(problem->facts, Fact, i).id;
        if (fact_get_info(id.kind)->shape != SHAPE_NUMBER) {
            add_cell(&directions, id, givens->cells[i]);
        }
        const bool keeps_to_line = id.kind == QUANTITY_DEFLECTION &&
                                   (cell_is(givens->cells[i], 180) || cell_is(givens->cells[i], 0));
        directions.is_in_plane |=
            id.kind >= QUANTITY_DEFLECTION && id.kind <= QUANTITY_ANGLE_AFTER && !keeps_to_line;
    }
    for (const Stage *stage = problem->stages; stage < problem->stages + problem->stage_count;
         stage++) {
        if (stage->kind == STAGE_FALL || stage->kind == STAGE_RISE) {
            directions.has_gravity = true;
            add_direction(&directions, vec2(0, 1));
        } else if (stage->kind == STAGE_SWING_DOWN || stage->kind == STAGE_SWING_UP ||
                   stage->track) {
            add_direction(&directions, vec2(1, 0));
        }
    }
    return directions;
}

bool givens_have_a_bare_speed(const Givens *givens)
{
    for (guint i = 0; i < givens->problem->facts->len; i++) {
        const Cell *cell = givens->cells[i];
        if (g_array_index(givens->problem->facts, Fact, i).id.kind == QUANTITY_ENERGY ||
            (cell->form == CELL_POLAR && cell->part[1] == NULL)) {
            return true;
        }
    }
    return false;
}

int premises_list(const Givens *givens, Premises list[MOST_PREMISES])
{
    const Directions own = find_directions(givens);
    const bool is_upright = !own.is_in_plane && own.line.x == 0 && own.line.y != 0 &&
                            (own.has_gravity || own.has_normal);
    Directions all = own;
    if (own.has_single && (own.starts_level || !is_upright)) {
        add_direction(&all, vec2(1, 0));
    }
    /* One slanted velocity is no reason to think that an unknown one lies along it. */
    all.is_in_plane |= all.asks_start && !all.has_normal && all.line.x * all.line.y != 0;
    if (givens->origin != NULL) {
        const bool on_a_line = vec2_length(givens->origin->positive) > 0;
        list[0] = (Premises){.on_a_line = on_a_line, .line = vec2(on_a_line, 0)};
        return 1;
    }
    int count = 0;
    if (!all.is_in_plane) {
        list[count++] = (Premises){.on_a_line = true,
                                   .line = vec2_length(all.line) > 0 ? all.line : vec2(1, 0)};
    }
    if (all.is_in_plane || !is_upright || !own.has_single) {
        list[count] = (Premises){.leaves_normals = count > 0};
        count++;
    }
    if (all.is_in_plane && is_upright && own.has_gravity) {
        list[count++] = (Premises){.on_a_line = true, .line = own.line};
    }
    if (all.is_in_plane && own.has_single) {
        list[count++] = (Premises){.singles_are_speeds = true};
    }
    return count;
}
