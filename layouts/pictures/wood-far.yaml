# Firs in the haze, behind the glade of the hats' cover.
- {fill: blue-pale, stroke: none, path: M11 19 l2.2 4.5 h-1 l2.5 5 h-1.2 l2.5 5.5 h-10 l2.5 -5.5 h-1.2 l2.5 -5 h-1 Z M18 21
    l1.8 3.9 h-0.8 l2 4.3 h-1 l2 4.8 h-8 l2 -4.8 h-1 l2 -4.3 h-0.8 Z M43 23 l1.8 4.2
    h-0.8 l2 4.6 h-1 l2 5.2 h-8 l2 -5.2 h-1 l2 -4.6 h-0.8 Z M67 27 l1.4 3 h-0.6 l1.5 3.3
    h-0.8 l1.5 3.7 h-6 l1.5 -3.7 h-0.8 l1.5 -3.3 h-0.6 Z M84 20 l2 4.2 h-0.9 l2.2 4.6
    h-1.1 l2.2 5.2 h-8.8 l2.2 -5.2 h-1.1 l2.2 -4.6 h-0.9 Z M91 20 l1.8 3.6 h-0.8 l2 4
    h-1 l2 4.4 h-8 l2 -4.4 h-1 l2 -4 h-0.8 Z}
