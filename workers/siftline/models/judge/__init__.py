"""The vision-language judges."""
