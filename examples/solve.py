"""Solves a linear system with dpnp, and checks the answer."""

import dpnp  # type: ignore[import-not-found]

size = 200
matrix = dpnp.ones((size, size), dtype="f4") + size * dpnp.eye(size, dtype="f4")
answer = dpnp.arange(size, dtype="f4")
found = dpnp.linalg.solve(matrix, matrix @ answer)
error = float(dpnp.abs(found - answer).max())

print(f"Solved on {found.sycl_device.name}, with an error of {error:.0e}")
raise SystemExit(0 if error < 0.01 else "The error is too large")
