"""What runs mean: the choice of k, agreement between runs, cluster statistics."""
