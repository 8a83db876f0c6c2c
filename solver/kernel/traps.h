/* Finds a family of look-alikes, such as _A_ED, among a node's answers. */
#ifndef TRAPS_H
#define TRAPS_H

#include "node.h"

enum { MAX_TRAP = 256 };

/* The part of the node that has its three commonest placed letters. Returns false if that part
 * is the whole node, or too small to lose a game. `members` needs room for MAX_TRAP. */
bool find_trap(const Job *job, const Node *node, int32_t *members, Node *trap);

#endif
