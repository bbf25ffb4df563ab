#include "formula/typed/vector.h"

#include "formula/typed/cell.h"

static bool read_vector(const char *text, Measure measure, Shape shape, CommaRule comma,
                        TypedVector *vector, GError **error)
{
    g_autoptr(Cell) cell = cell_read_numbers(text, measure, shape, comma, error);
    if (cell == NULL) {
        return false;
    }
    const TypedNumber first = number_from_cell(cell, 0), second = number_from_cell(cell, 1);
    *vector = cell->form == CELL_COMPONENTS ? (TypedVector){VECTOR_COMPONENTS, {first, second}}
              : cell->form == CELL_POLAR    ? (TypedVector){VECTOR_POLAR, {first, second}}
              : shape == SHAPE_DIRECTION    ? (TypedVector){VECTOR_POLAR, {{.value = 1}, first}}
                                            : (TypedVector){VECTOR_SINGLE, {first}};
    return true;
}

bool vector_read_velocity(const char *text, CommaRule comma, TypedVector *vector, GError **error)
{
    return read_vector(text, MEASURE_SPEED, SHAPE_VECTOR, comma, vector, error);
}

bool vector_read_direction(const char *text, CommaRule comma, TypedVector *vector, GError **error)
{
    return read_vector(text, MEASURE_ANGLE, SHAPE_DIRECTION, comma, vector, error);
}

bool vector_read_push(const char *text, Measure measure, CommaRule comma, TypedVector *vector)
{
    return read_vector(text, measure, SHAPE_VECTOR, comma, vector, NULL);
}

Vec2 vector_get_value(TypedVector vector)
{
    const double first = vector.part[0].value, second = vector.part[1].value;
    return vector.form == VECTOR_POLAR ? vec2_polar(first, second) : vec2(first, second);
}

bool vector_has_unknown(TypedVector vector)
{
    return vector.part[0].unknown || vector.part[1].unknown;
}
