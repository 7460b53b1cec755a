"""The game in words: sentences, hints and the reasons for refusals."""
