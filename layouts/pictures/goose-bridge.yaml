# The goose marches over the bridge.
- {use: goose-bridge-arch, at: [50, 50, 100]}
- {use: goose-marching, at: [53, 31, 50]}
