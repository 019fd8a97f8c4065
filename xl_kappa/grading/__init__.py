"""The grading workbook: its plan, its rule, reading it back, and `sheets` to write it."""
