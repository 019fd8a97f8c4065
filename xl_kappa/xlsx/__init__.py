"""Writing a workbook, for reports and for grading."""
