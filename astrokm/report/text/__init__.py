"""Every sentence and table that users read."""
