"""The Delve, an idle roguelike: `schema` reads the content, `rules` plays it, `views` describes it."""
