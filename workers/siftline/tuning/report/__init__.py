"""Showing results to people: tables, and self-contained HTML pages."""
