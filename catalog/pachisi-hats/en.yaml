title: Pachisi with hats
summary: A hat that is caught gets carried off, unless a friend chases after it and sets it free.
captions:
  rescue: With a 3, red catches yellow, and the red hat beneath goes back to camp.
