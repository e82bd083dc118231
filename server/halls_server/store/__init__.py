"""All of the server's SQL. Each table's module has plain functions of a `Transaction`; `Store` runs them."""
