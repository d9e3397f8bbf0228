"""Groups against a field: a mixture in which the field is a component too."""
