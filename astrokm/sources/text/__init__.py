"""Tables of text: their delimiter, header and rows."""
