"""Which columns of a table hold the position, in which unit and frame."""
