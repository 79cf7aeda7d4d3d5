title: Nine men’s morris
aliases: [Tournament morris]
summary: The game of mills as clubs play it, where even a mill is not always a shelter.
