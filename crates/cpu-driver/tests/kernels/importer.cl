uint next(void);

kernel void from_importer(global uint *out) { *out = next(); }
