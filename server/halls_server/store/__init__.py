"""All of the server's SQL. Each table's module has plain functions of a `Transaction`; `Store` runs them.

Their SQL is the same for both engines. What differs is in `sqlite/` and `postgres/`.
"""
