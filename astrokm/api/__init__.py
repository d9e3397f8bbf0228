"""What `astrokm.open` returns."""
