global uint counter = 5;

uint next(void) { return ++counter; }

kernel void from_library(global uint *out) { *out = next(); }
