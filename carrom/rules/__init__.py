"""One referee, and the rule sets that it consults. No physics, clock or chance."""
