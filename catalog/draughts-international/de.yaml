title: Internationale Dame
summary: Das Turnierspiel, in dem man möglichst viele Steine schlagen muss und tiefe Fallen lauern.
notes:
  tournament: Im Turnier darf man nach Zugwiederholungen Remis verlangen; weiterzuspielen ist kein Fehler.
