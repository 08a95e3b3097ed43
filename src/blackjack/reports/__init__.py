"""Games, figures and charts as words, for the commands and every front end."""
