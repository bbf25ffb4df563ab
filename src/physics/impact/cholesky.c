#include "physics/impact/cholesky.h"

#include <math.h>

/* A pivot under this share of its diagonal entry is only rounding. */
#define LEAST_PIVOT 2e-15

static double dot(const double *a, const double *b, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

void cholesky_solve(double *matrix, double *vector, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        double *row = &matrix[i * size];
        for (size_t j = 0; j < i; j++) {
            const double *above = &matrix[j * size];
            row[j] = (row[j] - dot(row, above, j)) / above[j];
        }
        row[i] = sqrt(fmax(row[i] - dot(row, row, i), 0) + LEAST_PIVOT * row[i]);
        vector[i] = (vector[i] - dot(row, vector, i)) / row[i];
    }
    for (size_t i = size; i-- > 0;) {
        const double *row = &matrix[i * size];
        vector[i] /= row[i];
        for (size_t j = 0; j < i; j++) {
            vector[j] -= row[j] * vector[i];
        }
    }
}
