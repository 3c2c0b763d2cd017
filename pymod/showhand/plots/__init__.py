"""Pictures of results, drawn with matplotlib. Each result's `plot` method leads here."""
