/* The largest game. solver/search/engine.py checks the rules against these. */
#ifndef KERNEL_LIMITS_H
#define KERNEL_LIMITS_H

enum {
    MIN_LENGTH = 4,
    MAX_LENGTH = 11,
    MAX_DEPTH = 13, /* guesses */
    MAX_BOARDS = 8,
    MAX_ALPHABET = 101, /* a hundred letters, and one code for all that no word has */
};

#endif
