family: pickup
rounds: 5
sticks:
  mikado: {points: 20, count: 1, helper: true}
  mandarin: {points: 10, count: 5, helper: true}
  bonze: {points: 5, count: 5}
  samurai: {points: 3, count: 10}
  worker: {points: 2, count: 10}
