kernel void greet() { printf("from the kernel\n"); }
