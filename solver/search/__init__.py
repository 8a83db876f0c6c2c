"""A position goes in, and a stream of ever better advice comes out."""
