"""A catalogue's rows, stored or linked, and the work that commands do on them."""
