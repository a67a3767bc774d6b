"""Finding and reading text and QR codes."""
