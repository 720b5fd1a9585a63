"""The packages that a player installs, each made from the standalone folder, and a trial of each as its owner."""
