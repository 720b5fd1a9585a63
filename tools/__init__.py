"""What makes the art, trains the expert and measures the game. The game never imports it."""
