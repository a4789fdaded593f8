### checking
