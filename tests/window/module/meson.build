# Alone in its directory, because GIO loads every module there.
shared_module('accessible-bounds-fix', 'accessible-bounds-fix.c', dependencies: [adwaita, libm])
