# Red and cream in a frame of fir green.
extends: classic
pattern: stripes
corner: holly
ornaments: [snowflake, bauble, bell, candy-cane, gift]
scenery: [fir, snowman, reindeer, gift, snowflake, elf]
colours:
  panel: fcf5e9
  heading: b41f2b
  ground: fcf3df
  light: fff7e4
  dark: cc2f36
  frame: 17573a
  on-frame: fff7e4
  accent: f2bf3f
  red: d92f35
  green: 3a9f55
