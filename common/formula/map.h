// A map's value and exact Jacobian, and the directions that leave its value unchanged.
#ifndef DOWNHILL_MAP_H
#define DOWNHILL_MAP_H

#include "../problem.h"
#include "rounding.h"

static inline Vector image_of(const Map *map, Vector theta) {
  Vector image = zeros(map->count);
  for (size_t i = 0; i < map->count; i++) image.at[i] = value_at(map->parts[i], theta);
  return image;
}

static inline void set_row(Matrix *a, size_t i, Vector row) {
  memcpy(a->at[i], row.at, row.size * sizeof(double));
}

// Aᵀv: the rows, weighted by v.
static inline Vector combine_rows(const Matrix *a, Vector v) {
  Vector sum = zeros(a->columns);
  for (size_t i = 0; i < a->rows; i++) array_add(sum.size, sum.at, v.at[i], a->at[i]);
  return sum;
}

// Adds to `sum` a multiple of ZAZᵀ: a symmetric A, as it acts along the rows of Z.
static inline void add_restricted(Matrix *sum, double factor, const Matrix *A,
                                  const Matrix *Z) {
  for (size_t i = 0; i < Z->rows; i++)
    array_add(Z->rows, sum->at[i], factor, apply(Z, apply(A, row_of(Z, i))).at);
}

static inline Matrix restricted(const Matrix *A, const Matrix *Z) {
  Matrix part = zero_matrix(Z->rows, Z->rows);
  add_restricted(&part, 1, A, Z);
  return part;
}

// A Matrix takes longer to copy than a small one does to work out, so searches fill theirs
// in place.
static inline void set_jacobian(Matrix *J, const Map *map, Vector theta, Random *noise) {
  J->rows = map->count;
  J->columns = theta.size;
  for (size_t i = 0; i < J->rows; i++)
    set_row(J, i, gradient_at(perturbed(map->parts[i], noise), theta));
}

// Row i is the gradient of part i.
static inline Matrix jacobian_at(const Map *map, Vector theta) {
  Matrix J = {0};
  set_jacobian(&J, map, theta, NULL);
  return J;
}

// Perpendicular unit rows. Normal j is the part of J's row j that is new, and its height
// is that part's length. Both are zero for a row that depends on those before it.
typedef struct {
  Matrix J, normals, tangents;
  Vector heights;
} TangentSpace;

// Works out the rest of the space from its J.
static inline void complete_space(TangentSpace *space) {
  const size_t m = space->J.rows, d = space->J.columns;
  space->normals.rows = m;
  space->tangents.rows = 0;
  space->normals.columns = space->tangents.columns = d;
  space->heights = zeros(m);
  for (size_t j = 0; j < m; j++) set_row(&space->normals, j, zeros(d));
  double basis[MAX_DIMENSION * MAX_DIMENSION];
  for (size_t k = 0, count = 0; k < m + d && count < d; k++) {
    Vector u = k < m ? row_of(&space->J, k) : unit(d, k - m);
    if (!array_orthonormalize(d, u.at, count, basis)) continue;
    memcpy(basis + count++ * d, u.at, d * sizeof *basis);
    if (k < m) set_row(&space->normals, k, u);
    else set_row(&space->tangents, space->tangents.rows++, u);
  }
  for (size_t j = 0; j < m; j++)
    space->heights.at[j] = array_dot(d, space->normals.at[j], space->J.at[j]);
}

static inline TangentSpace tangent_space(Matrix J) {
  TangentSpace space = {.J = J};
  complete_space(&space);
  return space;
}

// The shortest p with Jp = −c.
static inline Vector step_across(const TangentSpace *space, Vector c) {
  Vector p = zeros(space->J.columns);
  for (size_t j = 0; j < c.size; j++) {
    const double miss = c.at[j] + dot(row_of(&space->J, j), p);
    if (space->heights.at[j] > 0)
      p = along(p, -miss / space->heights.at[j], row_of(&space->normals, j));
  }
  return p;
}

// The λ that brings Jᵀλ nearest to v.
static inline Vector multipliers_for(const TangentSpace *space, Vector v) {
  Vector lambda = zeros(space->J.rows);
  for (size_t j = lambda.size; j-- > 0;) {
    if (space->heights.at[j] == 0) continue;
    lambda.at[j] = dot(row_of(&space->normals, j), v) / space->heights.at[j];
    v = along(v, -lambda.at[j], row_of(&space->J, j));
  }
  return lambda;
}

// The formula that applies an operation to f and a number, such as f − 3 or f².
static inline const Formula *followed_by(const Formula *f, Operation op, double number) {
  Instruction *code = lasting(f->length + 2, sizeof *code);
  memcpy(code, f->code, f->length * sizeof *code);
  code[f->length] = (Instruction){OP_NUMBER, number};
  code[f->length + 1] = (Instruction){op, 0};
  Formula *longer = lasting(1, sizeof *longer);
  *longer = (Formula){f->text, f->dimension, f->length + 2, f->variables, code, NULL};
  return longer;
}

// "x + y; x·y", for headings and captions.
static inline const char *typeset_map(const Map *map) {
  const char *text = typeset(map->parts[0]);
  for (size_t i = 1; i < map->count; i++)
    text = phrase("%s; %s", text, typeset(map->parts[i]));
  return shortened(text, 60);
}

#endif
