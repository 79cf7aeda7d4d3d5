side: white
shapes:
  - {ellipse: [50, 24, 13, 22], fill: side, repeat: 7}
  - {circle: [50, 50, 15], fill: yellow}
