"""Figures, HTML reports and exports: records in, files out."""
