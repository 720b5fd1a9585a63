"""The pages to look things up in: how to play, the glossary and the convention cards."""
