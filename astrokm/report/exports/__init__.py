"""Results as files for other tools. `formats` chooses the writer; see docs/exports.md."""
