"""A Parquet dataset left where it is: its description, and its rows in batches."""
