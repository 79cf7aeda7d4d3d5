# A home's open front, with room for four hats.
- {path: M11 90 V37.2 C11 13.2 27.6 6.8 50 6.8 C72.4 6.8 89 13.2 89 37.2 V90 Z, fill: brown}
- {path: M14.2 87.4 V37.2 C14.2 16.4 29.2 10.6 50 10.6 C70.8 10.6 85.8 16.4 85.8 37.2 V87.4 Z, fill: side-pale}
- {rect: [6.8, 86.8, 86.4, 6.4], round: 3.2, fill: brown}
