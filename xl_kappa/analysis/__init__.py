"""From the criteria that files hold to one document, drawn as text or as a workbook."""
