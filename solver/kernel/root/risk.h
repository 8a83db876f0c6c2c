/* Which first guesses are likely to lead out of a trap. It only orders the search. */
#pragma once

#include "table/frame.h"

/* Adds up, for each column, the pairs of look-alikes that it leaves together. In hard mode a pair
 * counts by the weight of its lighter word, and for more with each tile that later guesses will
 * have to keep. In normal mode only words that differ in one place are a danger. `risks` needs room
 * for whole blocks. */
void add_risks(Job *job, const Frame *frame, float *risks);
