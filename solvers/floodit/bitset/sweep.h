/* A poor answer in one quick pass over the cells, so that a search can stop at any moment. */
#pragma once

#include <gridbench.h>

/* Floods the first row cell by cell, and then each row by playing the colours in it. */
void gb_sweep_rows(const gb_grid *board, gb_answer *answer);
