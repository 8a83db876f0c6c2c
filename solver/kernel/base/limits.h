/* The largest game. solver/search/engine.py checks the rules against these. */
#pragma once

enum {
    MIN_LENGTH = 4,
    MAX_LENGTH = 11,
    MAX_DEPTH = 13, /* guesses */
    MAX_BOARDS = 8,
    MAX_ALPHABET = 101, /* a hundred letters, and one code for all that no word has */
};
