# The bow as it is cut out, for the cover and the rules.
- {use: tail-bow-red}
- {path: M0 0 H100 V100 H0 Z}
