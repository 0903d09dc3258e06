"""The kernels of Spider's model student, which plays by the course's rules alone. `benchmarks.spider_students` runs it.

It holds positions as the advisor's kernels do, but uses no network. Editing a file here compiles it again.
"""
