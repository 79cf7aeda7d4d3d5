title: Polnische Dame
summary: Ein großes Brett, Steine, die rückwärts schlagen, und Damen, die quer darüber fliegen.
notes:
  longest: "{free, select, yes {Du musst nicht die längste Kette wählen, aber die begonnene zu Ende springen.} other {}}"
  passing: "{crowning, select, end {Ein Stein, der die letzte Reihe beim Schlagen nur berührt und weiterspringt, wird keine Dame.} other {}}"
