#include "draw/picture/exercise-figure.h"

#include "draw/book/solution-figure.h"
#include "draw/close-up/exercise-diagram.h"
#include "draw/picture/framed.h"
#include "draw/picture/line-picture.h"

typedef struct {
    Picture picture; /* first, so that a pointer to it points to the whole */
    BookFigure book;
} ExercisePicture;

Picture *exercise_picture_new(const Exercise *exercise, bool solved)
{
    ExercisePicture *whole = g_new0(ExercisePicture, 1);
    Picture *picture = &whole->picture;
    *picture = (Picture){.show = SHOW_ARROWS,
                         .style = exercise->style,
                         .working = exercise->working,
                         .step = solved && exercise->working != NULL
                                     ? working_find_step(exercise->working, ROLE_ANSWER)
                                     : 0};
    if (exercise->working == NULL) {
        const Solution *solution = g_ptr_array_index(exercise->solutions, 0);
        whole->book =
            solution_figure_new(&solution->facts, solution, solved ? SIZE_MAX : 0, exercise->style);
    } else {
        return picture;
    }
    whole->book.top_speed = 0; /* or the scale of the arrows would hint at the answer */
    picture->book = &whole->book;
    return picture;
}

void exercise_picture_free(Picture *picture)
{
    book_figure_clear(&((ExercisePicture *)picture)->book);
    g_free(picture);
}

void exercise_picture_draw(cairo_t *cr, const Picture *picture, Rect bounds,
                           const Appearance *appearance)
{
    if (picture->book != NULL) {
        book_figure_draw(cr, picture->book, bounds, 1, appearance, NULL);
    } else if (picture_is_on_a_line(picture)) {
        draw_framed(cr, picture, bounds, bounds, appearance);
    } else {
        problem_figure_draw(cr, picture, bounds, appearance);
    }
}
