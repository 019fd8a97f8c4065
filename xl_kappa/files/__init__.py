"""Users' files: reading them into ratings, and saving without damage."""
