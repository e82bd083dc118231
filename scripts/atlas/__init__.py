"""Turns the flat drawings in art/ into the shaded, packed pages that the client ships."""
