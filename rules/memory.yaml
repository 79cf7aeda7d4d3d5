family: pairs
pairs: 33
# A smaller game takes the first ones, so those differ most in shape and colour.
pictures: [
  cat, apple, boat, sun, frog, car, butterfly, house, banana, fish, tree,
  elephant, ice-cream, train, flower, pig, umbrella, carrot, duck, ball, mushroom, dog,
  moon-night, cake, snail, key, cow, strawberry, bird, balloon, rabbit, ladybird, cherry]
