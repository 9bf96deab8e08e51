"""The Workshop: making heroes, monsters, decks, quests and event tables without writing TOML."""
